counter { name = "Victories", resets = "never" }

game {
  name = "Hunt",
  text = "Three survivors, one board, and monsters that each play their own deck.",
  color = "#c9803a",
  icon = "paw-print",
  party = { "warden", "ranger", "alchemist" },
  encounter = "forest_edge",
  energy = 3,
  draw = 5,
  walk = { cost = 1, steps = 3 },
  hero_word = "Survivor",
  monster_word = "Monster",

  -- The wood answers: in an expedition, monsters start with 1 Strength for each fight that the party has won.
  on_victory = function(ctx, event) ctx:add(event.unit, "victories", 1) end,
  on_battle_start = function(ctx, event)
    local first = ctx:unit("H1")
    if first and not event.unit.is_hero then ctx:apply(event.unit, "strength", first:counter("victories")) end
  end,
}
