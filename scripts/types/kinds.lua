---@meta
-- How new kinds of action, targeting, amount, condition and area are made. Each call returns a
-- constructor: store it in the table of its sort, and cards call it with their own arguments.

---What an argument must be, checked at load. A `?` at the end makes it optional.
---@alias ArgumentType "number"|"string"|"boolean"|"status"|"card"|"unit"|"tile"|"counter"|"delayed"|"relic"|"potion"|"encounter"|"card_type"|"pile"|"any"|string

---What every kind has.
---@class KindFields
---@field text? string|fun(...): string Its words on a card. A function gets the arguments, and then the options.
---@field icon? string The picture of a card that uses it and has no `icon`. The last such use on the card wins.
---@field args? ArgumentType[] Its arguments. With this given, the options always follow them, as a table.
---@field options? string[] The options of its own that it accepts.
---@field final? boolean A pack's kind of the same name serves that pack and later ones, and leaves earlier files this one.
---@field [string] UnknownField

---Actions that run in order. With `defer = true` among them, they wait as `ctx:defer` does.
---@alias ActionList Action[]|{ defer: true, [integer]: Action }

---The options of every action.
---@class ActionOptions
---@field to? Targeting Aims it elsewhere than the card. A chosen targeting asks in mid-effect.
---@field times? Number Repeats the sweep over all targets.
---@field range? integer Skips targets out of this range or out of sight.
---@field [string] any

---@class ActionFields: KindFields
---@field run fun(ctx: Context, ...) Gets plain values: `up` and amounts are already resolved.
---@field on? "target"|"actor" `target` runs it for each living target, `actor` once. Defaults to `target`.
---@field ranged? boolean It skips targets beyond its own range, else that of the card's chosen targeting, else 1.
---@field needs_target? boolean A card that aims it at nobody but the actor is an error.
---@field fixed? boolean `run` reads no state and uses no result, so it is recorded once at load and replayed without Lua.
---@field picks? string It finds its own targets, and this names them on a monster's card. Its `text` then says its `range` itself.
---@field attacks? boolean|string Whether it makes a card one that attacks, or the option with which it does. Defaults to whether `run` can call `ctx:attack`.

---Makes a kind of action. In `text`, `{whom}` reads " to all enemies" or the like where the aim needs saying, and `{target}` always names it.
---@param fields ActionFields
---@return function
function action(fields) end

---The options of every targeting.
---@class TargetingOptions
---@field range? integer How far the player may aim. Defaults to 1.
---@field area? Area Hits everyone in this area around the aim.
---@field only? "enemies"|"allies"|"others" Who counts within the area.
---@field where? Condition Keeps only the units for which this holds, as `ctx.target`.
---@field [string] any

---@class TargetingFields: KindFields
---@field pick? fun(ctx: Context, ...): Unit|Unit[]|nil Returns the targets.
---@field among? "enemies"|"allies"|"others"|"everyone"|"self"|"cells"|"free_cells" In place of `pick`: the candidates. `others` are the actor's allies without the actor.
---@field take? "all"|"random"|"chosen" Which of the candidates. Cells are always chosen.

---Makes a kind of targeting. In `text`, `{enemy}`, `{enemies}`, `{ally}` and `{allies}` are the game's words for the sides.
---@param fields TargetingFields
---@return function
function targeting(fields) end

---@class AmountFields: KindFields
---@field value? fun(ctx: Context, ...): number It may only look.
---@field reads? "stacks"|"x"|"amount"|"lost"|"blocked" In place of `value`: that field of `ctx` or of the hook's event, read without Lua.
---@field symbol? string Shown outside a fight, such as `X`. Without it, the value for a lone hero is shown.

---Makes a kind of number that is worked out in play. Its `text` is a clause that follows the action's.
---@param fields AmountFields
---@return function
function amount(fields) end

---What must all be so for a condition to hold. The engine tests these without Lua.
---@class Facts
---@field type? string|string[] The event's card is of this type, or of one of these.
---@field cause? string The event's `cause`.
---@field status? string The event's `status`.
---@field debuff? boolean The event's `debuff`.
---@field lost_hp? boolean The hit took HP.
---@field by_owner? boolean The owner is the event's source.
---@field hero? boolean The owner is on the heroes' side.
---@field every? integer It is the nth time that all the rest has been so. The count then starts again.
---@field first? integer It is one of the first n times that all the rest has been so.
---@field per? "turn"|"fight"|"run" How long the count lasts. Defaults to `fight`.

---@class ConditionFields: KindFields
---@field holds? fun(ctx: Context, ...): boolean Its `text` follows the word "if".
---@field matches? fun(...): Facts In place of `holds`, for use in `when`. It is called once, at load, with the arguments.

---Makes a kind of condition.
---@param fields ConditionFields
---@return function
function condition(fields) end

---@class AreaFields: KindFields
---@field cells fun(ctx: Context, ...): Cell[] It may only look. `ctx.cell` is the aim.

---Makes a kind of area.
---@param fields AreaFields
---@return function
function area(fields) end

---An action that runs one list of actions if a condition holds, and else the other.
---@param test Condition
---@param steps ActionList
---@param otherwise? ActionList
---@return Action
function when(test, steps, otherwise) end

---Marks a number in a `text` function, so that a fight shows it with every modifier.
---@class Live
---@field attack fun(n: number|string): string
---@field block fun(n: number|string): string
---@field odds fun(n: number|string): string
live = {}

---The name of a definition, for a `text` function. A status, tile or counter named this way gets a tooltip on the card.
---@param sort "status"|"card"|"unit"|"tile"|"counter"|"delayed"|"relic"|"potion"|"encounter"
---@param id string
---@return string
function name_of(sort, id) end

---A count with its noun: "1 card", "2 cards".
---@param n number|string
---@param noun string
---@param nouns? string The plural, where it is not the noun with an s.
---@return string
function counted(n, noun, nouns) end
