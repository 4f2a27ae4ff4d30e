import type { BrowserWindow } from 'electron';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Answer, Events, OfferedFile } from '../src/bridge/channels';
import type { FileType, Payload } from '../src/bridge/payloads';
import type { Result } from '../src/bridge/result';
import { message } from '../src/scene/message';
import { ask, chooseFiles, chooseTarget, documentsFolder } from './dialogs';
import { writeAtomically } from './files/atomic';
import { writePictures } from './files/write-pictures';
import { tryReading, tryWriting } from './files/failures';
import { isSameFile } from './files/paths';
import { linkedPictures } from './files/pictures';
import { TaskQueue } from './files/queue';
import { fingerprint, readUserFile } from './files/read';
import { type Recovery, storeRecovery } from './files/recovery';
import { fingerprintOnDisk, hasCommentsOnDisk, type Source, watchScene, writeScene } from './files/scene-file';
import { settings } from './files/settings';
import { translate } from './language';
import { addRecentFile } from './menu';

export type Send = <Name extends keyof Events>(name: Name, detail: Events[Name]) => void;

interface Offer {
  source: Source | null;
  recoveryId?: string;
  imports?: string[];
}

const CANCELLED = { status: 'cancelled' } as const;

let lastTicket = 0;

/** The paths behind one window. Its renderer knows them only by tickets. */
export class WindowFiles {
  /** The scene's name and whether it has unsaved changes, as the renderer last told. */
  name = '';
  dirty = false;
  /** Whether a field holds text that is not in the scene. */
  typing = false;
  recoveryId: string = randomUUID();

  private source: Source | null = null;
  /** Neither a save nor an export may write to these, also after the scene has been saved under a name of its own. */
  private imports = new Set<string>();
  private readonly offers = new Map<number, Offer>();
  private readonly picks = new Map<number, string>();
  private readonly exports = new Map<number, string>();
  /** Saves and looks at the disk take turns, so that our own save is never taken for another program's. */
  private readonly disk = new TaskQueue();
  /** The last change by another program that the user was told of. */
  private noticed: string | null | undefined;
  /** Counts the scenes that the window has held, so that a slow save is never credited to the next one. */
  private generation = 0;
  private stopWatching = (): void => {};

  constructor(
    private readonly window: BrowserWindow,
    private readonly send: Send,
    private readonly isOpenElsewhere: (file: string) => Promise<boolean>,
  ) {}

  get unsaved(): boolean {
    return this.dirty || this.typing;
  }

  /** The file that Save writes to. */
  get path(): string | undefined {
    return this.source?.imported ? undefined : this.source?.path;
  }

  /** Where dialogs start. */
  get folder(): string {
    const near = this.source?.path ?? settings().recentFiles.at(0);
    return near ? path.dirname(near) : documentsFolder();
  }

  async holds(file: string): Promise<boolean> {
    return this.path !== undefined && isSameFile(this.path, file);
  }

  /** Whether it holds the file, or is about to open it. */
  async claims(file: string): Promise<boolean> {
    const offered = [...this.offers.values()].flatMap(({ source }) => (source && !source.imported ? source.path : []));
    const matches = await Promise.all([this.holds(file), ...offered.map((other) => isSameFile(other, file))]);
    return matches.includes(true);
  }

  async offer(file: string, reason: OfferedFile['reason']): Promise<void> {
    const offered = await tryReading(file, async () => {
      const bytes = await readUserFile(file);
      const ticket = this.ticketFor({ source: { path: file, fingerprint: fingerprint(bytes), imported: false } });
      return { ticket, name: path.basename(file), bytes, pictures: await linkedPictures(file, bytes), reason };
    });
    this.send('fileOffered', offered);
  }

  /** Work whose file is open in another window comes back as a copy, with no file. */
  async offerRecovery(recoveryId: string, { name, source, imports, text, typed }: Recovery): Promise<void> {
    const isTaken = source && !source.imported && (await this.isOpenElsewhere(source.path));
    const bytes = new TextEncoder().encode(text);
    const ticket = this.ticketFor({ source: isTaken ? null : source, recoveryId, imports });
    const value: OfferedFile = { ticket, name, bytes, reason: 'recover', typed };
    this.send('fileOffered', { status: 'done', value });
  }

  releaseOffer(ticket: number): void {
    this.offers.delete(ticket);
  }

  /** The renderer has opened the file behind the ticket or, without one, a scene that has no file. */
  bind({ ticket, imported }: Payload<'bindFile'>): void {
    const offer: Offer | undefined = ticket === undefined ? { source: null } : this.offers.get(ticket);
    if (!offer) throw new Error('No file was offered under this ticket.');
    if (ticket !== undefined) this.offers.delete(ticket);
    const { source, recoveryId, imports } = offer;
    this.generation++;
    // Restored work keeps its recovery file, so that it is on disk at every moment.
    void this.keepForRecovery(null);
    this.recoveryId = recoveryId ?? randomUUID();
    this.setSource(source && { ...source, imported: source.imported || imported });
    this.imports = new Set(imports);
    if (this.source?.imported) this.imports.add(this.source.path);
  }

  async pick(type: FileType): Promise<Answer<'pickFile'>> {
    const [file] = await chooseFiles(this.window, { types: [type], folder: this.folder, several: false });
    if (file === undefined) return CANCELLED;
    return tryReading(file, async () => {
      const bytes = await readUserFile(file);
      const pictures = await linkedPictures(file, bytes);
      this.picks.set(++lastTicket, file);
      return { ticket: lastTicket, name: path.basename(file), bytes, pictures };
    });
  }

  protectImport({ ticket }: Payload<'protectImport'>): void {
    const file = this.picks.get(ticket);
    if (file === undefined) throw new Error('No file was picked under this ticket.');
    this.picks.delete(ticket);
    this.imports.add(file);
  }

  save({ text, chooseFile }: Payload<'saveScene'>): Promise<Answer<'saveScene'>> {
    const { generation } = this;
    return this.disk.add(async () => {
      if (generation !== this.generation) return CANCELLED;
      const chosen = chooseFile ? await this.chooseSceneTarget() : await this.confirmOwnFile();
      const target = await this.confirmLosingComments(chosen);
      if (target === null) return CANCELLED;
      const written = (await this.refusalToOverwrite(target)) ?? (await writeScene(target, text));
      if (written.status !== 'done') return written;
      if (generation === this.generation) this.setSource(written.value);
      return { status: 'done', value: path.basename(target) };
    });
  }

  keepForRecovery(work: Payload<'keepForRecovery'>): Promise<Result> {
    const { name, source, imports } = this;
    return storeRecovery(this.recoveryId, work && { name, source, imports: [...imports], ...work });
  }

  async chooseExport({ name, type }: Payload<'chooseExport'>): Promise<Answer<'chooseExport'>> {
    const target = await chooseTarget(this.window, this.suggestion(name ?? this.name, type.extensions[0]), type);
    if (target === null) return CANCELLED;
    const refusal = await this.refusalToOverwrite(target);
    if (refusal) return refusal;
    this.exports.set(++lastTicket, target);
    return { status: 'done', value: { ticket: lastTicket, name: path.basename(target) } };
  }

  async writeExport({ ticket, contents, pictures = [] }: Payload<'writeExport'>): Promise<Result> {
    const target = this.exports.get(ticket);
    if (target === undefined) throw new Error('No place was chosen under this ticket.');
    this.exports.delete(ticket);
    const write = async (): Promise<null> => {
      await writePictures(target, pictures);
      await writeAtomically(target, contents);
      return null;
    };
    return this.disk.add(() => tryWriting(target, write));
  }

  writesFinished(): Promise<void> {
    return this.disk.idle();
  }

  /** Lets go of the scene's file, and of its recovery file, which stays on disk. */
  release(): void {
    this.generation++;
    this.setSource(null);
    this.imports.clear();
    this.offers.clear();
    this.dirty = this.typing = false;
    this.recoveryId = randomUUID();
  }

  private ticketFor(offer: Offer): number {
    this.offers.set(++lastTicket, offer);
    return lastTicket;
  }

  private setSource(source: Source | null): void {
    this.stopWatching();
    this.source = source;
    this.noticed = undefined;
    if (source) addRecentFile(source.path);
    if (this.path) this.stopWatching = watchScene(this.path, () => void this.disk.add(() => this.noticeChange()));
  }

  /** Only the last segment of a path is made from the renderer's text, and it cannot lead out of the folder. */
  private suggestion(name: string, extension: string): string {
    const safeName = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-').slice(0, 80);
    const file = path.join(this.folder, `${safeName}.${extension}`);
    const isTaken = [...this.imports].some((imported) => imported.toLowerCase() === file.toLowerCase());
    return isTaken ? path.join(this.folder, `${safeName}-2.${extension}`) : file;
  }

  private chooseSceneTarget(suggestion = this.path ?? this.suggestion(this.name, 'plumb')): Promise<string | null> {
    const type = { name: translate(message('Plumb scene')), extensions: ['plumb'] };
    return chooseTarget(this.window, suggestion, type);
  }

  /** Where Save writes: the window's own file, unless it has none or another program has changed it. */
  private async confirmOwnFile(): Promise<string | null> {
    const file = this.path;
    if (file === undefined) return this.chooseSceneTarget();
    const onDisk = await fingerprintOnDisk(file);
    if (onDisk === null || onDisk === this.source?.fingerprint) return file;
    const choice = await ask(this.window, {
      question: message('Another program has changed {{name}}.', { name: path.basename(file) }),
      detail: message('Overwriting it loses those changes. Save under another name to keep both versions.'),
      choices: { saveAs: message('Save as…'), overwrite: message('Overwrite'), cancel: message('Cancel') },
    });
    if (choice === 'saveAs') return this.chooseSceneTarget();
    return choice === 'overwrite' ? file : null;
  }

  /** A scene does not hold its file's comments, so they last only while that file is not written. */
  private async confirmLosingComments(target: string | null): Promise<string | null> {
    if (target === null || !(await this.holds(target)) || !(await hasCommentsOnDisk(target))) return target;
    const choice = await ask(this.window, {
      question: message('Saving removes the comments in {{name}}.', { name: path.basename(target) }),
      detail: message('Save under another name to keep the file as it was typed.'),
      choices: { saveAs: message('Save as…'), save: message('Save without comments'), cancel: message('Cancel') },
    });
    if (choice === 'saveAs')
      return this.confirmLosingComments(await this.chooseSceneTarget(this.suggestion(`${this.name}-2`, 'plumb')));
    return choice === 'save' ? target : null;
  }

  private async refusalToOverwrite(target: string): Promise<Result<never> | null> {
    const name = path.basename(target);
    if (await this.isOpenElsewhere(target)) {
      const problem = message('{{name}} is open in another window. Close it there, or choose another name.', { name });
      return { status: 'failed', problem };
    }
    const matches = await Promise.all(Array.from(this.imports, (imported) => isSameFile(imported, target)));
    // A scene may import its own file, and must still be saved there.
    if (!matches.includes(true) || (await this.holds(target))) return null;
    const problem = message('{{name}} was imported into this scene, so it is never overwritten. Choose another name.', {
      name,
    });
    return { status: 'failed', problem };
  }

  private async noticeChange(): Promise<void> {
    const { source, path: file } = this;
    if (!source || file === undefined) return;
    const onDisk = await fingerprintOnDisk(file);
    if (source !== this.source || onDisk === source.fingerprint || onDisk === this.noticed) return;
    this.noticed = onDisk;
    const hadChanges = this.unsaved;
    // From here on the window holds the only copy of its version, whatever the answer and whether or not a reload works.
    this.send('fileDiverged', undefined);
    if (onDisk === null) return;
    const choice = await ask(this.window, {
      question: message('Another program has changed {{name}}.', { name: path.basename(file) }),
      detail: hadChanges
        ? message('Reloading it discards the unsaved changes that you made here.')
        : message('Reload it to see the new version, or keep the one that is open.'),
      choices: { reload: message('Reload'), keep: message('Keep my version') },
      preferred: hadChanges ? 'keep' : 'reload',
    });
    if (choice === 'reload' && source === this.source) await this.offer(file, 'reload');
  }
}
