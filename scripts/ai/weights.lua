-- The numbers that `moonhand tune` fits to a game. A worth is in points, of which a good relic has about 50.

---@param name string
---@param value number
---@param text string
local function weight(name, value, text) ai.weight { name = name, value = value, text = text } end

weight("list", 0.5, "How much the priority list counts")
weight("saving", 7, "The worth of saving 1 HP in a fight, for the rest of the run")
weight("trust", 0.8, "How far the fights that were played overrule a first guess")
weight("bloat", 1.2, "What a new card costs a long run, for each that the deck already has too many")
weight("relic", 45, "A relic that is not yet known")
weight("upkeep", 0.7, "How much of what a relic does between fights is counted")
weight("upgrade", 16, "An upgrade")
weight("removal", 14, "Getting rid of a basic card")
weight("curse", 30, "Getting rid of a curse")
weight("potion", 10, "A potion")
weight("max_hp", 2, "1 max HP")
weight("hp", 0.4, "1 HP, apart from staying alive")
weight("ware", 16, "The coins that a usual ware costs")
weight("life", 450, "Living to the end of the act")
weight("skill", 0.65, "What a careful fight costs, as a share of a quick one")
weight("defeat", 25, "Losing the fight in a rollout, on top of the HP")
