-- Only the stretch that a statement wrote to can hold a new overlap, so a save in a long document sorts a few spans.
CREATE OR REPLACE FUNCTION refuse_overlaps() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  touched uuid[] := ARRAY(SELECT DISTINCT "annotationId" FROM written);
  low int;
  high int;
BEGIN
  IF cardinality(touched) > (
    SELECT count(*) FROM (SELECT FROM "Annotation" WHERE "id" = ANY (touched) ORDER BY "id" FOR NO KEY UPDATE) locked
  ) THEN
    RAISE foreign_key_violation USING MESSAGE = 'a span belongs to no annotation';
  END IF;
  SELECT min("start"), max("end") INTO low, high FROM written;
  IF EXISTS (
    SELECT FROM unnest(touched) AS annotation (id), LATERAL (
      SELECT "start", lag("end") OVER (ORDER BY "start") AS previous FROM "Span"
      WHERE "annotationId" = annotation.id AND "start" < high AND "end" > low
    ) ordered WHERE "start" < previous
  ) THEN
    RAISE exclusion_violation USING MESSAGE = 'no-nesting: two spans overlap';
  END IF;
  RETURN NULL;
END $$;
