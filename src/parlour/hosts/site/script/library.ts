// The library of games in IndexedDB, for library.py. Only a job's worker reads it.

import { createStore, getMany, promisifyRequest, type UseStore } from "idb-keyval";
import type { PyBuffer } from "pyodide/ffi";

export interface LibraryPlace {
  /** Several copies of the site may share a host. */
  site: string;
  /** The address of the library that the site publishes, if any. */
  published: string;
}

const DOWNLOAD_MILLISECONDS = 300_000;

export class StoredLibrary {
  readonly published: string;
  /** Each save has a new stamp: `stamp` is the stored one, and `held` that of Python's copy. */
  stamp = "";
  held = "";
  /** What is stored, if Python does not hold it. */
  content?: Uint8Array;
  isFull = false;
  private readonly database?: UseStore;
  private isRead = false;
  private isWanted = false;
  private written?: Uint8Array;

  /** The sandbox has no place, and so an empty library that cannot be changed. */
  constructor(place?: LibraryPlace) {
    this.published = place?.published ?? "";
    this.database = place && createStore(`parlour-library:${place.site}`, "library");
  }

  /** Says that the job needs the library, and whether it has been read. */
  use(): boolean {
    this.isWanted = true;
    return this.isRead;
  }

  write(content: PyBuffer): void {
    this.written = content.toJs();
  }

  /** Python is in the middle of a job, so the request cannot be left for later. */
  download(): Uint8Array | undefined {
    const request = new XMLHttpRequest();
    request.open("GET", this.published, false);
    Object.assign(request, { responseType: "arraybuffer", timeout: DOWNLOAD_MILLISECONDS });
    try {
      request.send();
    } catch {} // The games that are stored already must serve offline.
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  }

  /** Does the job until it has had what it needs, and what it wrote is saved. */
  async serve<Result>(job: () => Result): Promise<Result> {
    this.isRead = this.isWanted = this.isFull = false;
    let result = job();
    while (this.isWanted && !(this.isRead && (await this.save()))) {
      await this.read();
      result = job();
    }
    this.content = undefined;
    return result;
  }

  private async read(): Promise<void> {
    this.isRead = true;
    try {
      if (!this.database) throw new Error("There is no storage.");
      [this.stamp = ""] = await getMany(["stamp"], this.database);
      if (this.stamp === this.held) return;
      const [stamp = "", content] = await getMany(["stamp", "content"], this.database);
      Object.assign(this, { stamp, content });
    } catch {
      [this.stamp, this.isFull] = ["", true];
    }
  }

  /** False if it could not, or if another worker has saved since this one read. */
  private async save(): Promise<boolean> {
    const [content, stamp] = [this.written, `${Date.now()} ${Math.random()}`];
    this.written = undefined;
    if (!content || !this.database) return true;
    try {
      return await this.database("readwrite", async (store) => {
        if (((await promisifyRequest(store.get("stamp"))) ?? "") !== this.stamp) return false;
        store.put(content, "content");
        store.put(stamp, "stamp");
        await promisifyRequest(store.transaction);
        this.held = stamp;
        return true;
      });
    } catch {
      this.isFull = true;
      return false;
    }
  }
}
