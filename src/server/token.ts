import { createHash, timingSafeEqual } from "node:crypto";
import type { AddressInfo } from "node:net";

export const LOOPBACK_TOKEN = "admin";

/** What a Node server's `address()` gives. */
type Bound = AddressInfo | string | null | undefined;

function isLoopback(bound: Bound): boolean {
  if (!bound || typeof bound === "string") return false;
  return bound.address === "::1" || /^(::ffff:)?127\./.test(bound.address);
}

/**
 * The token that creates potions, or null if nobody may. It goes by the address really bound,
 * since a host name says nothing of who can reach it.
 */
export function adminToken(bound: Bound): string | null {
  // HTTP drops the spaces round a header's value, so a token that kept them could never match.
  return process.env.POTION_ADMIN_TOKEN?.trim() || (isLoopback(bound) ? LOOPBACK_TOKEN : null);
}

export function matchesToken(header: string, token: string): boolean {
  // Digests are equally long, so the time taken says nothing of the token. Node hands over a
  // header's bytes as Latin-1, whatever they were.
  const digest = (bytes: Buffer): Buffer => createHash("sha256").update(bytes).digest();
  return timingSafeEqual(digest(Buffer.from(header, "latin1")), digest(Buffer.from(token)));
}
