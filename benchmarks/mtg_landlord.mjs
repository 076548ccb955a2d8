// Times landlord for `mtg_on_curve`. Arguments: the package's folder, and the hands to deal.
// Reads a JSON list of decks, and writes for each its CPU seconds or landlord's complaint.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const [folder, runs] = process.argv.slice(2);

// The package is built for a bundler, so its WebAssembly is joined to its script by hand.
globalThis.self = globalThis;
globalThis.landlordExports = {};
const script = readFileSync(join(folder, "landlord.js"), "utf8").replace(
  /^import \* as wasm .*$/m,
  "const wasm = globalThis.landlordExports;",
);
const landlord = await import(`data:text/javascript,${encodeURIComponent(script)}`);
const module = new WebAssembly.Module(readFileSync(join(folder, "landlord_bg.wasm")));
const imports = WebAssembly.Module.imports(module).map((each) => [each.module, landlord]);
const instance = new WebAssembly.Instance(module, Object.fromEntries(imports));
Object.assign(globalThis.landlordExports, instance.exports);

function deal(code, hands) {
  return landlord.mtgoncurve_run({
    code,
    runs: hands,
    on_the_play: true,
    mulligan_down_to: 4,
    mulligan_on_lands: [0, 1, 6, 7],
    acceptable_hand_list: [],
  });
}

function timed(code) {
  try {
    const warmed = deal(code, Number(runs));
    if (typeof warmed === "string") return warmed;
  } catch (error) {
    return `it stopped with “${error}”`;
  }
  const started = process.cpuUsage();
  deal(code, Number(runs));
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1e6;
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(timed)));
