import type { Answer, Events, RequestName, Settings } from './channels';
import type { Payload } from './payloads';

type Request<Name extends RequestName> = (
  ...payload: Payload<Name> extends undefined ? [] : [Payload<Name>]
) => Promise<Answer<Name>>;

/** `window.plumb`. `Dropped` is the DOM's File, which this folder has no types for. */
export type Bridge<Dropped> = { [Name in RequestName]: Request<Name> } & {
  settings: Settings;
  openDropped(files: Dropped[]): void;
  /** Returns a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): () => void;
};
