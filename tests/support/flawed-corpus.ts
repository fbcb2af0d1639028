export const SOUND = '<A>右肺上葉</>に<D positive>結節影</>を認める。<D negative>胸水</>は認めない。';

export const SLIPS = {
  tag: SOUND.replace('<A>', '<F>'),
  edges: SOUND.replace('影</>を', '影を</>'),
  missed: SOUND.replace('<D positive>結節影</>', '結節影'),
  value: SOUND.replace('negative', 'positive'),
};

/** Inline XML: the sound report eight times, and then each slip once. */
export const FLAWED_CORPUS = [...Array<string>(8).fill(SOUND), ...Object.values(SLIPS)].map(
  (report, n) => `${report}(${n})`,
);
