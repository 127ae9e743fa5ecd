import { writeSync } from "node:fs";

writeSync(1, "early");

export class Igralec {
  Ime = "Žiga Шопов";
  x = 0;
  /** @type {number[][]} */
  held = [];

  /** @param {number} w */
  zacni_igro(w) {
    const mebibyte = () => new Array(2 ** 17).fill(0.5);
    while (w === 2 || (w === 4 && this.held.length < 100)) this.held.push(mebibyte());
    for (let n = 0; w === 4 && n < 500; n++) this.held[n % 100] = mebibyte();
    while (w === 3);
    if (w === 5) throw new Error("boom");
  }
  naslednja_poteza() { console.log("open 9 9"); return [this.x, 0]; }
  izid() { this.x++; }
  konec_igre() { console.log("late"); }
}
