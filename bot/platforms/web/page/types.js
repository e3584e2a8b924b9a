/**
 * What the server sends. frames.py writes it, and the fields of a scene are those of
 * bot/chat/scene.py. The page knows no rules, and every word in these is already translated.
 *
 * @typedef {string | null} Face A card such as "Ad", or null for its back.
 * @typedef {{card: Face, mark: boolean, name: string}} HeldCard
 * @typedef {{gesture: string, word: string}} Sign
 * @typedef {{name: string, team: number | null, computer: boolean, empty: boolean,
 *   dealer: boolean, to_act: boolean, held: number, badge: string, note: string,
 *   winner: boolean, shown: HeldCard[], signs: Sign[], says: string}} Seat
 * @typedef {{plays: [number, Face][], best: number | null, label: string}} Trick
 * @typedef {{label: string, card: Face, note: string, stock: number, ranked: string[],
 *   spent: boolean}} Showcase
 * @typedef {{label: string, score: string, team: number | null, note: string,
 *   tricks: string[]}} ScoreLine
 * @typedef {{kind: string, title: string, detail: string}} Banner
 * @typedef {{name: string, hands: string[], total: string}} SheetRow
 * @typedef {{deck: string, title: string, seats: Seat[], bottom: number, mood: string,
 *   chip: string, stake: {word: string, figure: string} | null, scores: ScoreLine[],
 *   sheet: SheetRow[], trick: Trick | null, last_trick: Trick | null,
 *   showcase: Showcase | null, banner: Banner | null}} Scene
 *
 * @typedef {{label: string, data: string, url: string, style: string}} Button
 * @typedef {{text: string, bold: boolean}[]} Line
 * @typedef {{id: string, lines: Line[], buttons: Button[][], picture: string,
 *   file: {name: string, address: string} | null}} Page A screen of the chat's.
 * @typedef {{title: string, command: string, text: string, limit: number}} Form A box to write in.
 * @typedef {{card: Face, mark: boolean, name: string, data: string, face_down: boolean}} OwnCard
 * @typedef {{kind: "dealt" | "played" | "taken" | "drew" | "called" | "swapped" | "over",
 *   seat: number | null, card: Face, text: string, says: string}} TableEvent
 *
 * @typedef {object} Frame
 * @property {"frame"} type
 * @property {number} number Counts this socket's frames.
 * @property {string} code
 * @property {"door" | "lobby" | "playing" | "over"} phase
 * @property {Scene | null} scene
 * @property {TableEvent[] | null} events Since the last frame; null after a gap.
 * @property {OwnCard[]} cards
 * @property {Record<string, string>} card_names
 * @property {boolean} my_turn
 * @property {string} status
 * @property {{left: number, length: number} | null} clock In seconds.
 * @property {number[]} present The seats whose people have the page open.
 * @property {string[]} notes Shown on the felt.
 * @property {Line[]} story Shown in place of the cards, in a lobby and after a match.
 * @property {Button[][]} panel
 * @property {Button[][]} bar
 * @property {Button[]} menu
 * @property {boolean} talking Whether the panel takes a typed remark.
 * @property {"" | "optional" | "required"} asks_name
 *
 * @typedef {{type: "welcome", language: string, words: Record<string, string>,
 *   pass: string, keep: boolean, same_socket: boolean}} Welcome
 * @typedef {{type: "reply", id: string}} Reply
 * @typedef {Frame | Welcome | Reply | {type: "page", page: Page, opens: boolean,
 *   form: Form | null}
 *   | {type: "notice", text: string} | {type: "pong", patience: number}
 *   | {type: "outdated"}} Message
 */
export {};
