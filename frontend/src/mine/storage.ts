// What this browser keeps for its user, apart from other users'. Storage may be full, denied or damaged: no error.
import * as database from "idb-keyval";

/** Names who is signed in, with an id that no later sign-in has. A page that holds an older one writes nothing. */
const SIGNED_IN = "signed-in";
const OF_NO_USER = /^(pasted$|course$|(draft|mask|text|about):)/;

/** Begins each of the user's keys. Null until it is known who that is. */
let prefix: string | null = null;
let signIn: string | null = null;
/** What the database refused, for as long as the page lives. */
const unsaved = new Map<string, unknown>();

/** Where the browser blocks site data, even naming `localStorage` throws. */
export function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

async function attemptLater<T>(work: () => Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch {
    return null;
  }
}

/** Nothing is read or written until this has said whose it is. `onLeft` is called once another tab has signed them out. */
export async function openStorage(user: string | null, onLeft: () => void): Promise<void> {
  if (prefix !== null) return;
  const own = (prefix = user === null ? "" : `user:${encodeURIComponent(user)}:`);
  if (user === null) return;

  signIn = attempt(() => {
    if (!localStorage.getItem(SIGNED_IN)?.startsWith(own)) localStorage.setItem(SIGNED_IN, own + Date.now());
    return localStorage.getItem(SIGNED_IN);
  });
  async function check() {
    if (!hasLeft()) return;
    // A write of this tab's may have crossed the other's clearing.
    if (localStorage.getItem(SIGNED_IN) === null) await clearStorage();
    onLeft();
  }
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => void check());
  await attemptLater(adoptUnowned);
}

/** As the server gives a user what their browser made before the instance required login. */
async function adoptUnowned(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((key) => OF_NO_USER.test(key))) {
    const value = localStorage.getItem(key)!;
    localStorage.removeItem(key);
    localStorage.setItem(prefix + key, value);
  }
  for (const key of (await database.keys<string>()).filter((key) => OF_NO_USER.test(key))) {
    await database.set(prefix + key, await database.get(key));
    await database.del(key);
  }
}

/** The user has signed out since this page was loaded, or another has signed in. */
export function hasLeft(): boolean {
  return signIn !== null && localStorage.getItem(SIGNED_IN) !== signIn;
}

function isOpen(): boolean {
  return prefix !== null && !hasLeft();
}

function isOwn(key: string): boolean {
  return prefix !== null && key.startsWith(prefix);
}

/** For a signed-in user: all that is theirs. */
export async function clearStorage(): Promise<void> {
  attempt(() => {
    for (const key of Object.keys(localStorage).filter(isOwn)) localStorage.removeItem(key);
    if (localStorage.getItem(SIGNED_IN) === signIn) localStorage.removeItem(SIGNED_IN);
  });
  unsaved.clear();
  await attemptLater(async () => database.delMany((await database.keys<string>()).filter(isOwn)));
}

/** For what is small, and must be written before the page goes. */
export function readStored<T>(key: string): T | null {
  return isOpen() ? attempt(() => JSON.parse(localStorage.getItem(prefix + key) ?? "null") as T | null) : null;
}

export function writeStored(key: string, value: unknown): void {
  if (!isOpen()) return;
  attempt(() => {
    // If there is no room, nothing older is left to pass for it.
    localStorage.removeItem(prefix + key);
    if (value !== null) localStorage.setItem(prefix + key, JSON.stringify(value));
  });
}

async function inDatabase<T>(work: () => Promise<T>): Promise<T | null> {
  return isOpen() ? attemptLater(work) : null;
}

/** For what may be as large as a dump. */
export async function readLarge<T>(key: string): Promise<T | null> {
  return (unsaved.get(key) as T | undefined) ?? (await inDatabase(() => database.get<T>(prefix + key))) ?? null;
}

export async function writeLarge(key: string, value: unknown): Promise<void> {
  unsaved.set(key, value);
  if ((await inDatabase(() => database.set(prefix + key, value))) !== null) unsaved.delete(key);
}

export async function dropLarge(keys: string[]): Promise<void> {
  for (const key of keys) unsaved.delete(key);
  await inDatabase(() => database.delMany(keys.map((key) => prefix + key)));
}

export async function largeKeys(): Promise<string[]> {
  const keys = (await inDatabase(() => database.keys<string>())) ?? [];
  return keys.filter(isOwn).map((key) => key.slice(prefix?.length));
}

/** It will be gone with the page. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}
