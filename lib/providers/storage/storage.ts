export interface StoredFile {
  stream: ReadableStream<Uint8Array>;
  /** Null when the store does not say. */
  size: number | null;
}

export interface UploadGrant {
  key: string;
  maxBytes: number;
  expiresAt: Date;
  /** On a disk, her transfer stops while customers still have room. */
  isForGuest: boolean;
}

/** Private files by key. Keys are made by the server from ids, never from customers' text. */
export interface Storage {
  /** Replaces any earlier file, so that a retried job is harmless. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  open(key: string): Promise<StoredFile | null>;
  /** Given the key of one file, removes that. */
  removeFolder(folder: string): Promise<void>;
  /** A short-lived address to which a browser can PUT this one file. */
  createUploadAddress(grant: UploadGrant): Promise<string>;
}
