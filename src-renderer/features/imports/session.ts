// The import that the user is preparing or running. It is kept outside React, so that a drop on any screen
// can start one, and a long one goes on while the user looks at other screens.
import { useSyncExternalStore } from 'react';
import { hasCode, messageOf } from '#shared/domain/errors.ts';
import {
  IMPORT_LIMITS,
  type ImportResult,
  type ImportTarget,
  type TableChoices,
} from '#shared/domain/imports.ts';
import { compareNaturally, plural } from '#shared/text/text.ts';
import { call, subscribe } from '#renderer/data/queries.ts';
import { NO_ANSWERS, type Answers } from './answers.ts';
import { sendFile } from './send-file.ts';

export interface ChosenFile {
  id: string;
  file: File;
  /** The bytes that the core has. */
  sent: number;
  isSent: boolean;
  /** Why it could not be sent. */
  refusal: string | null;
}

export interface Session {
  files: readonly ChosenFile[];
  answers: Answers;
  /** Null unless it is running. */
  runId: string | null;
  failure: string | null;
  result: ImportResult | null;
}

const FRESH: Session = { files: [], answers: NO_ANSWERS, runId: null, failure: null, result: null };

let session = FRESH;
let sending = Promise.resolve();
let stopListening: (() => void) | undefined;
const listeners = new Set<() => void>();

function update(change: Partial<Session>): void {
  session = { ...session, ...change };
  listeners.forEach((listener) => listener());
}

function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useSession(): Session {
  return useSyncExternalStore(onChange, () => session);
}

export function answer(change: Partial<Answers>): void {
  update({ answers: { ...session.answers, ...change }, failure: null });
}

const identityOf = ({ name, size, lastModified }: File): string => `${name} ${size} ${lastModified}`;

function refusalOf(count: number): string | null {
  if (session.runId !== null) return 'Add more files once this import has finished.';
  const most = IMPORT_LIMITS.droppedFiles;
  return count > most ? `One import takes at most ${plural(most, 'file')}.` : null;
}

/** They join the files that are being prepared, and share their answers. */
export function addFiles(added: readonly File[]): void {
  const known = new Set(session.files.map(({ file }) => identityOf(file)));
  const fresh = added
    .filter((file) => !known.has(identityOf(file)))
    .map((file) => ({ id: crypto.randomUUID(), file, sent: 0, isSent: false, refusal: null }));
  const files = [...session.files, ...fresh].sort((a, b) => compareNaturally(a.file.name, b.file.name));
  const failure = refusalOf(files.length);
  update({ failure, result: null, ...(failure === null && { files }) });
  stopListening ??= subscribe(({ type }) => type === 'library-switched' && update(FRESH));
  void sendAll();
}

/** The answers go with the last file, since another logger's clock may be set otherwise. */
export function removeFiles(ids: readonly string[]): void {
  const files = session.files.filter(({ id }) => !ids.includes(id));
  update(files.length > 0 ? { files, failure: null } : FRESH);
  // After any piece that is on its way. If this fails, the core clears them away by itself.
  sending = sending.then(() => call('imports.discard', { ids: [...ids] })).catch(() => undefined);
}

export function startAfresh(): void {
  removeFiles(session.files.map(({ id }) => id));
}

export function forgetResult(): void {
  update({ result: null });
}

function sendAll(): Promise<void> {
  sending = sending.then(async () => {
    for (const { id, file } of session.files.filter(({ isSent, refusal }) => !isSent && refusal === null)) {
      const note = (change: Partial<ChosenFile>): void =>
        update({ files: session.files.map((each) => (each.id === id ? { ...each, ...change } : each)) });
      try {
        const isWanted = (): boolean => session.files.some((each) => each.id === id);
        await sendFile(id, file, { isWanted, onProgress: (sent) => note({ sent }) });
        note({ isSent: true });
      } catch (error) {
        note({ refusal: messageOf(error) });
      }
    }
  });
  return sending;
}

/** The core loses its copies when it restarts, and when they go unused for long. */
export async function withFiles<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!hasCode(error, 'not-found')) throw error;
    update({ files: session.files.map((each) => ({ ...each, sent: 0, isSent: false })) });
    await sendAll();
    return work();
  }
}

export function namesOf(files: readonly ChosenFile[]): { id: string; name: string }[] {
  return files.map(({ id, file }) => ({ id, name: file.name }));
}

/** A refusal leaves the files and the answers as they are. */
export async function runImport(target: ImportTarget, choices: TableChoices): Promise<void> {
  if (session.runId !== null) return;
  const [runId, files] = [crypto.randomUUID(), namesOf(session.files)];
  const isCurrent = (): boolean => session.runId === runId;
  update({ runId, failure: null });
  try {
    const result = await withFiles(() => call('imports.run', { runId, files, target, choices }));
    if (!isCurrent()) return;
    startAfresh();
    update({ result });
  } catch (error) {
    if (isCurrent()) update({ runId: null, failure: messageOf(error) });
  }
}
