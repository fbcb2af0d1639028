/** A hash table from 32-bit keys to non-zero 32-bit values in one typed array: quick to search and to store. */
export class IntMap {
  size = 0;

  /** `slots` holds a key and then its value, for a power of two of pairs. */
  constructor(public slots: Int32Array = new Int32Array(1024)) {
    for (let at = 1; at < slots.length; at += 2) if (slots[at]) this.size++;
  }

  #find(key: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = (Math.imul(key, 0x9e3779b1) >>> 6) & mask;
    while (slots[at + 1] !== 0 && slots[at] !== key) at = (at + 2) & mask;
    return at;
  }

  /** 0 for a key that is absent. */
  get(key: number): number {
    return this.slots[this.#find(key) + 1]!;
  }

  set(key: number, value: number): void {
    const at = this.#find(key);
    if (this.slots[at + 1] === 0) this.size++;
    this.slots[at] = key;
    this.slots[at + 1] = value;
    if (this.size * 4 <= this.slots.length) return;
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.size = 0;
    for (let i = 0; i < old.length; i += 2) if (old[i + 1]) this.set(old[i]!, old[i + 1]!);
  }
}
