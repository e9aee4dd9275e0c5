import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf, StartError } from "./start-error";

export const TOKEN_FILE = "admin-token";

const OWNER_ONLY = 0o600;
const TOKEN_BYTES = 24;

/** What it takes to create a potion. */
export interface AdminToken {
  readonly value: string;
  /** Where the host can find it, in words that are safe to print. */
  readonly whereabouts: string;
}

function keptToken(file: string): string {
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  const token = kept || randomBytes(TOKEN_BYTES).toString("hex");
  if (!kept) writeFileSync(file, `${token}\n`, { mode: OWNER_ONLY });
  // A file that was copied or restored may have become readable to others.
  chmodSync(file, OWNER_ONLY);
  return token;
}

/** `POTION_ADMIN_TOKEN`, or else a random token that is made once and kept in the data folder. */
export function adminToken(dataFolder: string): AdminToken {
  // HTTP drops the spaces round a header's value, so a token that kept them could never match.
  const configured = process.env.POTION_ADMIN_TOKEN?.trim();
  if (configured) return { value: configured, whereabouts: "POTION_ADMIN_TOKEN" };
  const file = resolve(dataFolder, TOKEN_FILE);
  try {
    return { value: keptToken(file), whereabouts: file };
  } catch (error) {
    throw new StartError(
      `Cannot keep a token in ${file} (${messageOf(error)}). Mend that, or set POTION_ADMIN_TOKEN.`,
    );
  }
}

export function matchesToken(header: string, token: string): boolean {
  // Digests are equally long, so the time taken says nothing of the token. Node hands over a
  // header's bytes as Latin-1, whatever they were.
  const digest = (bytes: Buffer): Buffer => createHash("sha256").update(bytes).digest();
  return timingSafeEqual(digest(Buffer.from(header, "latin1")), digest(Buffer.from(token)));
}
