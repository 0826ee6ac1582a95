---@meta
-- What a script can see and do in a fight.

---@class Context
---@field actor Unit Who plays the card. In a hook, the owner.
---@field owner Unit Who holds the hook. For a tile, the unit on it; for the game, the unit that the event is about.
---@field target Unit The target in hand, else the card's first.
---@field targets Unit[] Every target of the card.
---@field recipient Unit In an action, the unit that `to` aims it at, else the actor.
---@field cell Cell The aim of the card, or the cell of a tile.
---@field cells Cell[] The area of the card or the delayed effect. Without an area, the aim alone.
---@field card Card The card that is resolving, or whose hook this is.
---@field event Event What the running hook or modifier is about, for its actions, amounts and conditions.
---@field stacks integer Of the status, tile or counter whose hook this is.
---@field fresh boolean That status was first gained while the monsters acted, this round.
---@field x integer The energy paid for the card, or the `amount` that a `before_play` hook has set.
---@field dealt integer The HP that this card has taken from others so far.
---@field kills integer The units that this card has killed so far.
---@field round integer From 1.
---@field heroes_turn boolean
---@field difficulty integer From 0.
---@field room "monster"|"elite"|"boss"
---@field grid "square"|"hex"|nil
local Context = {}

---The living on the other side, in number order.
---@return Unit[]
function Context:enemies() end

---The living on the actor's side, the actor included, in number order.
---@return Unit[]
function Context:allies() end

---The living on the heroes' side, in number order.
---@return Unit[]
function Context:heroes() end

---The living on the monsters' side, in number order.
---@return Unit[]
function Context:monsters() end

---The dead of both sides, heroes first. Those who left the fight are not among them.
---@return Unit[]
function Context:fallen() end

---The unit with a label such as `M2`, dead or alive.
---@param label string
---@return Unit?
function Context:unit(label) end

---Everyone alive, heroes first. A filter keeps one kind, one tag, or those on some cells.
---@param filter? { kind?: string, tag?: string, on?: Cell[] }
---@return Unit[]
function Context:units(filter) end

---From 1 to n, from the battle's generator.
---@param n integer
---@return integer
function Context:random(n) end

---True with the given percentage, after the actor's `odds` modifiers.
---@param percent number
---@return boolean
function Context:chance(percent) end

---The cards that rewards could offer the actor, or those that name a `pool`.
---@param filter? CardFilter
---@param pool? string
---@return Card[]
function Context:card_pool(filter, pool) end

---The potions that rewards could offer.
---@return { id: string, rarity: string }[]
function Context:potion_pool() end

---The value of a counter on a unit, a card, a cell, `"battle"` or `"run"`. One with `scope = "run"` is the run's, whoever is named. One that `holds` something else than a number gives that, or nil.
---@param holder Unit|Card|Cell|"battle"|"run"
---@param id string
---@return any
function Context:counter(holder, id) end

---Attacks through every modifier, and returns the HP lost. It does not check range.
---@param unit Unit
---@param n number
---@return integer
function Context:attack(unit, n) end

---Deals plain damage, which block absorbs and no modifier changes. Returns the HP lost.
---@param unit Unit
---@param n number
---@return integer
function Context:damage(unit, n) end

---Takes HP, ignoring block. Returns the HP lost.
---@param unit Unit
---@param n number
---@return integer
function Context:lose_hp(unit, n) end

---Gives block, through the unit's `block_gained` modifiers.
---@param unit Unit
---@param n number
function Context:block(unit, n) end

---Gives block that no modifier changes. A negative number takes block away.
---@param unit Unit
---@param n number
function Context:flat_block(unit, n) end

---Heals, up to max HP.
---@param unit Unit
---@param n number
function Context:heal(unit, n) end

---Sets the HP of a living unit, from 1 to its max HP. No hook hears of it.
---@param unit Unit
---@param n number
function Context:set_hp(unit, n) end

---Changes max HP. A gain also heals.
---@param unit Unit
---@param n number
function Context:gain_max_hp(unit, n) end

---Gives energy. A negative number takes it, down to 0.
---@param unit Unit
---@param n number
function Context:gain_energy(unit, n) end

---Adds stacks of a status, as an event that hooks can change or cancel.
---@param unit Unit
---@param status string
---@param n number
function Context:apply(unit, status, n) end

---Takes stacks of a status away, or all of it. Hooks hear only of the last, in `status_lost`.
---@param unit Unit
---@param status string
---@param n? number
function Context:remove(unit, status, n) end

---Makes a status `fresh`, so that it does not decay as this round ends.
---@param unit Unit
---@param status string
function Context:refresh(unit, status) end

---Adds to a counter.
---@param holder Unit|Card|Cell|"battle"|"run"
---@param id string
---@param n number
function Context:add(holder, id, n) end

---Sets a counter to a number, or to what it `holds`. Nil empties one of the latter.
---@param holder Unit|Card|Cell|"battle"|"run"
---@param id string
---@param value number|Unit|Card|Cell|string|nil
function Context:set(holder, id, value) end

---A hero draws cards. A monster plays that many more cards this turn. From any other pile, the top cards go to the unit's hand.
---@param unit Unit
---@param n number
---@param from? Pile
function Context:draw(unit, n, from) end

---Puts one pile in a random order.
---@param unit Unit
---@param pile Pile
function Context:shuffle(unit, pile) end

---Shuffles a unit's discards into its draw pile.
---@param unit Unit
function Context:reshuffle(unit) end

---The top cards of a draw pile or another, which the player then knows.
---@param unit Unit
---@param n integer
---@param pile? Pile
---@return Card[]
function Context:peek(unit, n, pile) end

---Where a card goes in a draw pile or one of the game's own. The `usual` place is a random one if the order is hidden, and else the top.
---@alias Position "top"|"bottom"|"random"|"usual"

---Makes a card from an id, or as a copy of another. One made for a full hand is discarded.
---@param unit Unit
---@param card string|Card
---@param pile Pile
---@param position? Position
---@return Card
function Context:create(unit, card, pile, position) end

---Moves a card to a pile of its owner's, or of a new `owner`. One that leaves a shared pile goes to the actor, unless an owner is named. `gone` removes it from the battle.
---@param card Card
---@param pile Pile
---@param where? Position|{ owner?: Unit, position?: Position }
function Context:move_card(card, pile, where) end

---Gives one copy a keyword, for this battle.
---@param card Card
---@param keyword string
function Context:add_keyword(card, keyword) end

---Upgrades a card for this battle, if it can be.
---@param card Card
function Context:upgrade(card) end

---Sets what a copy costs for this battle.
---@param card Card
---@param n number
function Context:set_cost(card, n) end

---Adds to what a copy costs for this battle. It never costs less than 0.
---@param card Card
---@param n number
function Context:change_cost(card, n) end

---Makes a copy free until it is played or the turn ends. An X card still counts the energy, but keeps it.
---@param card Card
function Context:make_free(card) end

---Takes a card now, and plays it for free once the current one has finished. The target defaults to a random one.
---@param card Card
---@param options? { target?: Unit, pile?: Pile }
function Context:play(card, options) end

---Asks the player for one of some cards, units, cells or strings. With one candidate it asks nothing, and with none it returns nil. A monster takes the first.
---@generic T
---@param candidates T[]
---@param prompt string
---@return T?
function Context:choose(candidates, prompt) end

---Asks the player for any number of the candidates, up to `most`.
---@generic T
---@param candidates T[]
---@param prompt string
---@param most? integer
---@return T[]
function Context:choose_any(candidates, prompt, most) end

---Runs a function once the card, potion, draw or trigger in progress has finished.
---@param later fun()
function Context:defer(later) end

---Sets a delayed effect for the start of the actor's next turn, or `turns` from now. Its cells are marked on the board.
---@param id string
---@param options? { turns?: integer, cells?: Cell[], target?: Unit, stacks?: integer }
function Context:schedule(id, options) end

---Summons a unit on the free cell nearest to `at` or the actor. Returns nil if there is no room. `hp` is both its HP and its max HP.
---Its `side` defaults to the actor's, or in a `rule` to that of its kind. With `at_once`, it takes a turn when the card in play has finished.
---@param kind string
---@param options? { at?: Place, hp?: integer, side?: Side, at_once?: boolean }
---@return Unit?
function Context:spawn(kind, options) end

---@alias Side "heroes"|"monsters"

---Brings back a unit that is out of the fight, with its number, piles and counters, and no statuses. It has `hp` or else all its HP, and stands nearest to `at` or to where it fell. Returns nil if it is alive, or if there is no room.
---@param unit Unit
---@param options? { at?: Place, hp?: integer }
---@return Unit?
function Context:revive(unit, options) end

---Ends the fight as a victory, whoever is left. No `before_victory` hears of it.
function Context:win() end

---Ends the fight as a defeat.
function Context:lose() end

---Ends the turn in hand, the player's or a monster's, once the card in play has finished.
function Context:end_turn() end

---Sets a unit's initiative. If it has yet to act this round, its place in the order changes at once.
---@param unit Unit
---@param n number
function Context:set_initiative(unit, n) end

---Takes a unit out of the fight without a death.
---@param unit Unit
function Context:dismiss(unit) end

---Ends the fight as a victory that earns no reward.
function Context:flee() end

---Sets the card that a monster plays next.
---@param unit Unit
---@param card string
function Context:set_intent(unit, card) end

---Gives a potion, if there is a free slot.
---@param unit Unit
---@param id string
function Context:gain_potion(unit, id) end

---Takes a potion away.
---@param unit Unit
---@param id string
function Context:lose_potion(unit, id) end

---Shows a word over a unit or a cell, and logs it.
---@param place Place
---@param text string
---@param color? string
function Context:say(place, text, color) end

---Shows a visual effect on a unit, a cell or a list of cells. A `beam` or `bolt` starts at the actor.
---@param effect "burst"|"ring"|"beam"|"bolt"|"shake"
---@param where Place|Cell[]
---@param color? string
function Context:show(effect, where, color) end

---Plays a sound in the window, at this point of the animation.
---@param id string
function Context:sound(id) end

---On squares `|dx| + |dy|`, on hexes the fewest steps around walls, and 0 without a grid. A large unit counts from its nearest cell.
---@param from Place
---@param to Place
---@return integer
function Context:range(from, to) end

---Whether no wall stands between two places.
---@param from Place
---@param to Place
---@return boolean
function Context:in_sight(from, to) end

---The fewest steps for a unit to stand beside a place, or nil if walls close every route.
---@param unit Unit
---@param to Place
---@return integer?
function Context:walking_distance(unit, to) end

---The step to a neighbour that leads most directly from one place to another, as `offset` takes it. Ties go sideways.
---@param from Place
---@param to Place
---@return integer dx
---@return integer dy
function Context:direction(from, to) end

---The cell so far from a place, on the map or not. On hexes the offset is axial: the neighbours are at `1, 0`, `0, 1`, `-1, 1` and their opposites.
---@param from Place
---@param dx integer
---@param dy integer
---@return Cell
function Context:offset(from, dx, dy) end

---The floor cells one step from a cell, clockwise from the right.
---@param cell Cell
---@return Cell[]
function Context:neighbours(cell) end

---The cells that a unit covers, or would if it stood `at` another.
---@param unit Unit
---@param at? Cell
---@return Cell[]
function Context:cells_of(unit, at) end

---Every cell that a unit could stop on, however far, the best route first. `steps` goes through its `move_steps` modifiers. `near` keeps the cells with an enemy so few steps away, whatever the walls. A `goal` keeps those in reach that lead on to it.
---@param unit Unit
---@param options? { travel?: Travel, steps?: integer, near?: integer, goal?: Cell }
---@return Route[]
function Context:routes(unit, options) end

---Goes to a cell by the route that `routes` gives, if there is one. Passing an ally, a jump and a flight are each one step.
---@param unit Unit
---@param cell Cell
---@param travel? Travel
function Context:travel(unit, cell, travel) end

---The floor cells within a range of a place, in reading order.
---@param centre Place
---@param range integer
---@return Cell[]
function Context:cells_within(centre, range) end

---Whether a cell is on the map and not a wall.
---@param cell Cell
---@return boolean
function Context:is_floor(cell) end

---Whether a unit could step onto a cell.
---@param cell Cell
---@return boolean
function Context:is_free(cell) end

---Who stands on a cell.
---@param cell Cell
---@return Unit?
function Context:unit_at(cell) end

---The stacks of a tile on a cell, or 0.
---@param cell Place
---@param id string
---@return integer
function Context:tile(cell, id) end

---The cells that have a tile, in reading order.
---@param id string
---@return Cell[]
function Context:cells_with(id) end

---Puts a tile on a floor cell, in place of one of the same kind, as an event that hooks can change or cancel. 0 stacks removes it.
---@param cell Place
---@param id string
---@param stacks? number
function Context:place(cell, id, stacks) end

---Walks up to n steps, to the cell with the least walking distance to a place.
---@param unit Unit
---@param to Place
---@param n number
function Context:move_towards(unit, to, n) end

---Walks up to n steps, to the cell furthest in range from a place.
---@param unit Unit
---@param from Place
---@param n number
function Context:move_away(unit, from, n) end

---Walks onto a cell around every other unit, if a route leads there: the one with the fewest hazards, and then the shortest.
---@param unit Unit
---@param cell Cell
function Context:walk(unit, cell) end

---Forces a unit up to n cells straight away from a place, or toward it if n is negative. Returns the cell that stopped it, if one did.
---@param unit Unit
---@param from Place
---@param n number
---@return Cell?
function Context:push(unit, from, n) end

---Puts a unit on the free cell nearest to a place.
---@param unit Unit
---@param to Place
function Context:teleport(unit, to) end

---Makes two units change places, unless a hook cancels the step of either or a large one has no room there.
---@param unit Unit
---@param other Unit
function Context:swap(unit, other) end

---Ends the walk or push that a unit is in the middle of.
---@param unit Unit
function Context:stop(unit) end
