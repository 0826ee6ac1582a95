local level = amounts.by_difficulty

monster {
  name = "Shield Gremlin",
  text = "Guards the others, and fights only once it is alone.",
  color = "#6fb0c4",
  icon = "shield",
  hp = { 12, 15 },
  cards = {
    card {
      name = "Protect",
      icon = "shield-plus",
      vars = { block = level(7, { [7] = 8, [17] = 11 }) },
      text = "Give another monster {block} Block. If alone, gain it and start to attack.",
      play = function(ctx, vars)
        local others = {}
        for _, ally in ipairs(ctx:allies()) do
          if ally.number ~= ctx.actor.number then others[#others + 1] = ally end
        end
        ctx:flat_block(#others > 0 and others[ctx:random(#others)] or ctx.actor, vars.block)
        if #others == 0 then ctx:set_intent(ctx.actor, "shield_bash") end
      end,
    },
    card {
      name = "Shield Bash",
      icon = "shield-alert",
      target = targets.hero(),
      actions = { actions.attack(level(6, { [2] = 8 })) },
    },
  },
  deck = { cycle = { "protect" }, after = { shield_bash = "shield_bash" } },
  by_difficulty = { [7] = { hp = { 13, 17 } } },
}
