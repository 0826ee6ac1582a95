-- Lets a card spell out the status that it gives, where the name alone would tell a player nothing.

-- `#` stands for the stacks.
local wording = {
  barricade = "From now on, you keep your Block between turns",
  berserk = "Start each turn with # more Energy",
  brutality = "Each turn, pay # HP to draw # more",
  combust = "As each turn ends, pay 1 HP to deal # plain damage to all enemies",
  corruption = "From now on, your skills are free, but playing one exhausts it",
  dark_embrace = "From now on, draw # for each card that you exhaust",
  demon_form = "Each new turn gives you # Strength",
  double_tap = "Repeat # of your attacks this turn, starting with the next",
  evolve = "From now on, draw # more for each status card that you draw",
  feel_no_pain = "From now on, gain # Block for each card that you exhaust",
  fire_breathing = "From now on, each status card that you draw deals # plain damage to all enemies",
  flame_barrier = "Until your next turn, answer each hit with # plain damage",
  juggernaut = "From now on, each gain of Block deals # plain damage to a random enemy",
  metallicize = "Gain # Block as each turn ends",
  no_draw = "Then draw no more this turn",
  rage = "For this turn, each attack that you play gives # Block",
  rupture = "From now on, gain # Strength each time your own card or power costs you HP",
}

---As `gain`, but the text says what the status does.
actions.power = action {
  args = { "status", "number" },
  on = "actor",
  fixed = true,
  text = function(id, n)
    local words = wording[id] or ("Gain # " .. name_of("status", id))
    return (words:gsub("#", tostring(n)))
  end,
  run = function(ctx, id, n) ctx:apply(ctx.recipient, id, n) end,
}
