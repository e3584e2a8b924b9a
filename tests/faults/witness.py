"""Notes what each chat has been shown, and judges every time-out by it as it falls."""

from bot.play.live import Move
from bot.tables.timing import SHUT_OUT_GRACE

BOARD_CHECKED_WITHIN = 15  # seconds before a time-out of somebody who has only the board


def verbs_of(message):
    return {button.data.partition("|")[0] for button in message.buttons}


class Witness:
    def __init__(self, world):
        self._world = world
        self._shown = {}  # by table and room: the step that it was last shown, and when
        self._mentioned = {}  # by table: the step at which its asked person was last mentioned
        self._missed = {}  # by table: each seat's time-outs in a row
        self._shut_at = {}  # by table and room: the first step that found a private chat closed
        self.asking = set()  # the messages that were made in their reader's turn
        self.results_on_boards = set()
        self.unfair = []
        for network in world.fakes.values():
            network.observers.append(self._note)

    def follow(self, tables):
        tables.changed.connect(self._judge)

    def forget(self, code, rooms):
        self._missed.pop(code, None)
        for room in rooms:
            self._shown.pop((code, room), None)
            self._shut_at.pop((code, room), None)
            self.asking -= set(room.messages)

    def _note(self, message):
        code, owner = message.code, message.room.owner
        if not owner and message.text.startswith("⏰"):
            self._note_mention(message)
        if not (live := self._world.services.tables.in_memory.get(code)):
            return
        self._shown[code, message.room] = live.step, self._world.clock.now()
        if owner and live.asked_person and live.asked_person.user_id == str(owner.id):
            self.asking.add(message)
        else:
            self.asking.discard(message)
        if not owner and "rematch" in verbs_of(message):
            self.results_on_boards.add(code)

    def _note_mention(self, message):
        """A tournament's table has no board, so a mention in its chat is what shows a turn."""
        code = message.buttons[0].data.split("|")[1] if message.buttons else None
        live = self._world.services.tables.in_memory.get(code)
        asked = live and live.table.competition and live.asked_person
        if asked and message.text.startswith(f"⏰ {asked.name}:"):
            self._mentioned[code] = live.step

    def _judge(self, live, event):
        before = self._missed.get(live.code)
        missed = self._missed[live.code] = [seat.missed for seat in live.table.seats]
        if isinstance(event, Move) and before and missed[event.seat] > before[event.seat]:
            self._world.counts["time-outs"] += 1
            person = live.people[live.table.seats[event.seat].person]
            if excuse := self._excuse(live, person):
                self.unfair.append((live.code, live.step, person.name, excuse))
        if asked := live.asked_person:
            user = self._world.fakes[asked.platform].users[int(asked.user_id)]
            if not user.reachable:
                self._shut_at.setdefault((live.code, user.dm), live.step)

    def _excuse(self, live, person):
        world, now, step = self._world, self._world.clock.now(), live.step - 1
        network = world.fakes[person.platform]
        if world.outages[network].last_deaf > now - live.table.clock or world.outages[network].deaf:
            return "their presses could not arrive"
        dm, board = network.users[int(person.user_id)].dm, live.table.board
        if step in (self._shown.get((live.code, dm), (-1, 0))[0], self._mentioned.get(live.code)):
            return None
        if board and board.platform == network.name and person.id not in live.table.elsewhere:
            shown, at = self._shown.get((live.code, network.room_at(board)), (-1, 0))
            if shown == step and at >= now - BOARD_CHECKED_WITHIN:
                return None
        # From their first block at this table: an unblock that nobody was told of is no end to it.
        if world.closures.closed_at.get(dm, now) <= now - SHUT_OUT_GRACE:
            return None
        if self._shut_at.get((live.code, dm), step) < step:  # the grace comes once a match
            return None
        return "they could not see their hand"
