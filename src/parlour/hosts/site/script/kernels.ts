// The engine's kernels, as build/wasm.py compiles them, with their memory: see ../engine.py.

import { type Files, fileOf } from "./python";

interface Layout {
  /** Where each field of the kernels' `Worker` begins. */
  fields: Record<string, number>;
  workerBytes: number;
}

const PAGE_BYTES = 1 << 16;
const BUCKET_BYTES = 64;
const POLL_MILLISECONDS = 4;
/** The kernels' constants lie at the bottom, and their stack grows down towards them. */
const STACK_TOP = 2 << 20;
const RESULT = STACK_TOP;
const WORKER = RESULT + BUCKET_BYTES;

export class Kernels {
  private readonly layout: Layout;
  private readonly memory: WebAssembly.Memory;
  private readonly words: BigInt64Array;
  private readonly exports: WebAssembly.Exports;
  private readonly table: number;
  private isSpent = () => false;
  private nextPoll = 0;

  constructor(files: Files, tableBytes: number) {
    this.layout = JSON.parse(new TextDecoder().decode(fileOf(files, "kernels.json")));
    const weights = new Uint8Array(fileOf(files, "network"));
    const network = WORKER + this.layout.workerBytes;
    this.table = Math.ceil((network + weights.length) / PAGE_BYTES) * PAGE_BYTES;
    this.memory = new WebAssembly.Memory({ initial: (this.table + tableBytes) / PAGE_BYTES });
    this.words = new BigInt64Array(this.memory.buffer);
    const env = {
      __linear_memory: this.memory,
      __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, STACK_TOP),
      checkpoint: () => this.checkpoint(),
    };
    const module = new WebAssembly.Module(fileOf(files, "kernels.wasm"));
    this.exports = new WebAssembly.Instance(module, { env }).exports;
    new Uint8Array(this.memory.buffer).set(weights, network);
    this.set("network", network);
    this.set("table", this.table);
    this.set("bucket_count", tableBytes / BUCKET_BYTES);
    this.set("team_size", 1);
  }

  get(field: string): number {
    return Number(this.words[this.addressOf(field) / 8]);
  }

  set(field: string, value: number | bigint): void {
    this.words[this.addressOf(field) / 8] = BigInt(value);
  }

  isStopped(): boolean {
    return this.get("nodes") >= this.get("node_limit");
  }

  forget(): void {
    const bytes = new Uint8Array(this.memory.buffer).fill(0, this.table);
    bytes.fill(0, WORKER, this.addressOf("nodes"));
  }

  /** By Numba's convention, a kernel first takes where to put its result and its exception. */
  call(name: string, isSpent: () => boolean, ...values: (number | bigint)[]): number {
    this.isSpent = isSpent;
    const kernel = this.exports[name] as CallableFunction;
    kernel(RESULT, RESULT + 8, WORKER, ...values.map(BigInt));
    return Number(this.words[RESULT / 8]);
  }

  private addressOf(field: string): number {
    return WORKER + (this.layout.fields[field] ?? Number.NaN);
  }

  private checkpoint(): void {
    if (performance.now() < this.nextPoll) return;
    if (this.isSpent()) this.set("node_limit", 0);
    this.nextPoll = performance.now() + POLL_MILLISECONDS;
  }
}
