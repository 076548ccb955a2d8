"""Opening hands, land drops and casting on curve, by lands alone and one draw a turn.

Game n here has the same opening hand as game n of the goldfish. Each land counts as one mana.
"""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.engine.state import NO_CARD
from simulator.games.mtg.figures.hands import keeps_hand
from simulator.games.mtg.figures.records import CROWD, Figures, Land
from simulator.games.mtg.figures.trials import is_land, study_lands
from simulator.games.mtg.prices import generic_in, group_of, groups_in, xs_in
from simulator.games.mtg.purse import ANY_KIND, BY_LIFE
from simulator.games.mtg.state import FIRST_SEAT, HAND_SIZE, Table


@kernel
def deal_hands(game: Table, first: int, count: int) -> None:
    figures, setup, counts, seen = game.figures, game.setup, game.counts, game.figures.sighting
    if not figures.is_studied:
        study_lands(game)
        _share_demands(figures)
    assign(figures.deck.listed, setup.own_list)
    for line in range(figures.lines):
        seen.unseen[line], figures.demands[line].counted_in = 0, -1
    for place in range(setup.own_list.count):
        seen.unseen[setup.own_list.cards[place]] += 1
    first_draw = 1 if setup.first_draws or setup.starter != FIRST_SEAT else 2
    for number in range(first, first + count):
        _open_hand(game, number)
        kept = figures.drawn.count
        counts.hands += 1
        counts.kept[kept, seen.lands.count] += 1
        _follow_turns(game, first_draw)
        for place in range(figures.drawn.count):
            drawn_on = 0 if place < kept else place - kept + first_draw
            _count_card(game, figures.drawn.cards[place], drawn_on, number)
        for place in range(setup.commanders[FIRST_SEAT].count):
            _count_card(game, setup.lines[setup.commanders[FIRST_SEAT].cards[place]], 0, number)
        for place in range(seen.lands.count):
            seen.unseen[seen.lands.cards[place]] += 1
    for line in range(figures.lines):
        if figures.demands[line].turn:
            counts.payable[line] = counts.payable[figures.demands[line].same_as]


@kernel
def _share_demands(figures: Figures) -> None:
    """Cards of one cost are judged once, unless some land's mana tells them apart."""
    for turn in range(1, figures.turns + 1):
        for line in range(figures.lines):
            demand = figures.demands[line]
            if demand.turn != turn:
                continue
            demand.same_as = 0
            while not _are_alike(figures, line, demand.same_as):
                demand.same_as += 1
            if demand.same_as == line:
                zones.add(figures.by_turn, line)


@kernel
def _are_alike(figures: Figures, line: int, other: int) -> bool:
    one, two = figures.demands[line], figures.demands[other]
    alike = one.price == two.price and one.turn == two.turn
    for land in range(figures.lines if alike else 0):
        alike = (
            alike and figures.lands[land].kinds_for[line] == figures.lands[land].kinds_for[other]
        )
    return alike


@kernel
def _open_hand(game: Table, number: int) -> None:
    figures, deck, hand, drawn = (
        game.figures,
        game.figures.deck,
        game.figures.hand,
        game.figures.drawn,
    )
    zones.reset(deck, game.seed, number, 0)
    mulligans = 0
    while True:
        hand.count = drawn.count = 0
        for place in range(HAND_SIZE):
            zones.add(drawn, zones.draw(deck))
            zones.add(hand, game.setup.own_lines[drawn.cards[place]])
        if keeps_hand(game, FIRST_SEAT, mulligans):
            break
        mulligans += 1
        for place in range(HAND_SIZE - 1, -1, -1):
            zones.put_on_top(deck, drawn.cards[place])
        zones.shuffle(deck)
    drawn.count = figures.sighting.lands.count = 0
    for place in range(hand.count):
        _see(game, game.setup.lines[hand.cards[place]])


@kernel
def _see(game: Table, line: int) -> None:
    # Written either way and counted only for a land: a branch here would be guessed wrong often.
    seen, counts = game.figures.sighting, is_land(game, line)
    zones.add(game.figures.drawn, line)
    seen.lands.cards[seen.lands.count] = line
    seen.lands.count += counts
    seen.unseen[line] -= counts


@kernel
def _follow_turns(game: Table, first_draw: int) -> None:
    figures, seen, place = game.figures, game.figures.sighting, 0
    for turn in range(1, figures.turns + 1):
        held, is_ready = seen.lands.count, False
        line = zones.draw(figures.deck) if turn >= first_draw else NO_CARD
        if line != NO_CARD:
            _see(game, line)
        game.counts.land_drops[turn] += seen.lands.count >= turn
        while place < figures.by_turn.count:
            line = figures.by_turn.cards[place]
            demand = figures.demands[line]
            if demand.turn != turn:
                break
            demand.is_met = demand.mana == 0
            if seen.lands.count >= demand.mana > 0:
                if not is_ready or figures.has_narrow_lands:
                    _ready_lands(figures, line, turn, held)
                demand.is_met, is_ready = _is_met(figures, demand.price, demand.mana), True
            game.counts.payable[line] += demand.is_met
            place += 1


@kernel
def _ready_lands(figures: Figures, card: int, turn: int, held: int) -> None:
    """What each land gives for a card on a turn. Those before `held` were drawn earlier."""
    seen = figures.sighting
    for place in range(seen.lands.count):
        land = figures.lands[seen.lands.cards[place]]
        others = _others(figures, land, place, turn) if land.minds_others else 0
        fresh, later = land.at_once[others], land.later[others]
        if land.is_narrow:
            fresh |= land.kinds_for[card] if fresh or not later else 0
            later |= land.kinds_for[card]
        seen.kinds[place], seen.fetching[place] = later if place < held else fresh, False
        if land.finds.count:
            at_once = land.fetches_at_once[min(CROWD, turn - 1, seen.lands.count - 1)]
            seen.fetching[place] = at_once or place < held
            fresh |= _found_untapped(figures, land, turn) if at_once else 0
        seen.fresh[place] = fresh


@kernel
def _others(figures: Figures, land: Land, place: int, turn: int) -> int:
    """That matter to a land, if it is played after the most helpful of them."""
    lands, count = figures.sighting.lands, 0
    for other in range(lands.count):
        minds, finds = land.minds[lands.cards[other]], figures.lands[lands.cards[other]].finds
        for found in range(0 if minds or land.minds_hand else finds.count):
            minds = minds or land.minds[finds.cards[found]]
        count += minds and other != place
    return min(CROWD, count if land.minds_hand else min(count, turn - 1))


@kernel
def _found_untapped(figures: Figures, fetch: Land, turn: int) -> int:
    kinds, others = 0, min(CROWD, turn - 1)
    for place in range(fetch.finds.count):
        line = fetch.finds.cards[place]
        if figures.sighting.unseen[line] > 0:
            kinds |= figures.lands[line].at_once[others]
    return kinds


@kernel
def _is_met(figures: Figures, price: int, mana: int) -> bool:
    """Hall's condition, and an untapped land that is of use, to be played last."""
    seen, groups = figures.sighting, groups_in(price)
    useful = ANY_KIND if generic_in(price) + xs_in(price) else 0
    if _sources_of(figures, ANY_KIND, mana) < mana:
        return False
    for chosen in range(1, 1 << groups):
        kinds = needed = 0
        for group in range(groups):
            own, count = group_of(price, group)
            if chosen >> group & 1 and own & BY_LIFE == 0:
                kinds, needed = kinds | own, needed + count
        if _sources_of(figures, kinds, needed) < needed:
            return False
        useful |= kinds
    fresh = 0
    for place in range(seen.lands.count):
        fresh |= seen.fresh[place]
    return fresh & useful != 0


@kernel
def _sources_of(figures: Figures, kinds: int, enough: int) -> int:
    """Fetch lands count only while the library has different cards for them to find."""
    seen, direct, fetches = figures.sighting, 0, 0
    for place in range(seen.lands.count):
        direct += seen.kinds[place] & kinds != 0
    if direct >= enough:
        return direct
    figures.findable.count = copies = 0
    for place in range(seen.lands.count):
        if not seen.fetching[place] or seen.kinds[place] & kinds:
            continue
        finds, finds_one = figures.lands[seen.lands.cards[place]].finds, False
        for found in range(finds.count):
            line = finds.cards[found]
            if seen.unseen[line] > 0 and figures.lands[line].later[0] & kinds:
                finds_one = True
                if zones.place_of(figures.findable, line) < 0:
                    zones.add(figures.findable, line)
                    copies += seen.unseen[line]
        fetches += finds_one
    return direct + min(fetches, copies)


@kernel
def _count_card(game: Table, line: int, drawn_on: int, number: int) -> None:
    demand = game.figures.demands[line]
    if demand.turn and drawn_on <= demand.turn and demand.counted_in != number:
        demand.counted_in = number
        game.counts.drawn_on_curve[line] += 1
        game.counts.playable_on_curve[line] += game.figures.demands[demand.same_as].is_met
