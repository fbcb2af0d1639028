UPDATE "Job" SET "kind" = 'import', "payload" = "payload" || '{"once": true, "choices": {"as": "suggestions", "skipOtherText": true}}'
WHERE "kind" = 'import-suggestions' AND "endedAt" IS NULL;
