// Enough of the rules for a test to choose its moves, and to check the board's answer on its own.

const nameOf = (index: number): string => `${"abcde"[index % 5]}${5 - Math.floor(index / 5)}`;

function pointsOf(fen: string): string[] {
  return [
    ...fen
      .split(" ")[0]
      .replaceAll("/", "")
      .replace(/\d/g, (run) => ".".repeat(Number(run))),
  ];
}

function fenOf(points: string[], turn: string, inHand: number, captured: number): string {
  const rows = points.join("").replace(/(.{5})(?!$)/g, "$1/");
  return `${rows.replace(/\.+/g, (run) => String(run.length))} ${turn} ${inHand} ${captured}`;
}

/** Each legal move, with the position after it. The draw rules are left aside. */
export function successors(fen: string): Map<string, string> {
  const points = pointsOf(fen);
  const [turn, inHand, captured] = [fen.split(" ")[1], ...fen.split(" ").slice(2).map(Number)] as [
    string,
    number,
    number,
  ];
  const moves = new Map<string, string>();
  const add = (move: string, changes: Record<number, string>, placed = 0, taken = 0) =>
    moves.set(
      move,
      fenOf(Object.assign([...points], changes), turn === "g" ? "t" : "g", inHand - placed, captured + taken),
    );

  points.forEach((piece, from) => {
    if (turn === "g" && inHand > 0) {
      if (piece === ".") add(nameOf(from), { [from]: "G" }, 1);
      return;
    }
    if (piece !== turn.toUpperCase()) return;
    for (const [right, down] of [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]))) {
      if (right !== 0 && down !== 0 && from % 2 === 1) continue;
      const [next, beyond] = [1, 2].map((steps) => {
        const column = (from % 5) + right * steps;
        return column >= 0 && column < 5 ? from + steps * (right + 5 * down) : -1;
      });
      if (points[next] === ".") add(`${nameOf(from)}-${nameOf(next)}`, { [from]: ".", [next]: piece });
      if (piece === "T" && points[next] === "G" && points[beyond] === ".") {
        add(`${nameOf(from)}x${nameOf(beyond)}`, { [from]: ".", [next]: ".", [beyond]: "T" }, 0, 1);
      }
    }
  });
  return moves;
}

/** So many moves with no capture and no position twice, after which the side to move can still move. */
export function quietLine(fen: string, length: number, seen: string[] = []): string[] | undefined {
  const moves = [...successors(fen)];
  if (length === 0) return moves.length > 0 ? [] : undefined;
  for (const [move, next] of moves.filter(([move, next]) => !move.includes("x") && !seen.includes(next))) {
    const rest = quietLine(next, length - 1, [...seen, fen]);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** From the start: the tiger on a1 paces while the goats wall all four in. `b1` then closes the trap. */
export const BEFORE_THE_TRAP = "b5 c5 d5 a4 b4 d4 e4 a3 c3 e3 a2 b2 d2 e2 c1 d1"
  .split(" ")
  .flatMap((goat, index) => [goat, index % 2 === 0 ? "a1-b1" : "b1-a1"]);

/** From the start: the goats feed the tiger on a1 until it has five. */
export const FEAST = "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1".split(" ");

/** In the movement phase, with the tigers to move, and four moves that lead back to it. */
export const CROWDED = "TGGGT/GG1GG/GG1GG/G1GGG/TGGGT t 0 2";
export const ROUND_TRIP = ["a1-b2", "b4-c4", "b2-a1", "c4-b4"];

/** A game against Easy, played from the start, that `b1` wins, as the first release saved it. */
export const NEARLY_WON = `1 0 0 0 0 #moves=${BEFORE_THE_TRAP.join()}&tigers=easy on nobody`;
