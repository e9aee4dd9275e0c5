/** Plays the Roguelike Web API on loopback. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";

export type Answer = (response: ServerResponse) => void;

/** A sound `map[row][column]` (0 floor, 1 wall): rooms of 8 by 6, with a gap in each inner wall. */
export function roomsMap(width = 46, height = 29): number[][] {
  const isWall = (x: number, y: number): boolean => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return true;
    const onColumn = x % 9 === 0 && x < width - 4;
    const onRow = y % 7 === 0 && y < height - 4;
    return (onColumn && y % 7 !== 3) || (onRow && x % 9 !== 3);
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => Number(isWall(x, y))),
  );
}

export function sendText(text: string, status = 200): Answer {
  return (response) => response.writeHead(status).end(text);
}

/** The real API's other fields are transposed, and these are too. */
export function sendMap(map: unknown[][] = roomsMap()): Answer {
  return sendText(JSON.stringify({ _width: `${map.length}`, _height: `${map[0]?.length}`, map }));
}

export interface StandIn {
  readonly address: string;
  readonly requests: IncomingMessage[];
  /** Answers the oldest request that was left waiting, as soon as there is one. */
  release(answer: Answer): Promise<void>;
  close(): Promise<void>;
}

/** Gives the answers in order, and the last for ever. `"hold"` leaves a request waiting. */
export async function startStandIn(...answers: (Answer | "hold")[]): Promise<StandIn> {
  const requests: IncomingMessage[] = [];
  const held: ServerResponse[] = [];
  const server = createServer((request, response) => {
    const answer = answers[Math.min(requests.length, answers.length - 1)];
    requests.push(request);
    // Like the real one, it lets any page make a simple GET, and fails a preflight.
    if (request.method !== "GET") response.writeHead(404).end();
    else if (answer === "hold") held.push(response.setHeader("Access-Control-Allow-Origin", "*"));
    else answer(response.setHeader("Access-Control-Allow-Origin", "*"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}/api`,
    requests,
    async release(answer) {
      while (held.length === 0) await once(server, "request");
      answer(held.shift());
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
