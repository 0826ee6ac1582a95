relic {
  name = "Bird-Faced Urn",
  rarity = "rare",
  campaign = "ascent",
  icon = "amphora",
  on_play = { when(conditions.card_is("power"), { actions.heal(2) }) },
}

relic {
  name = "Calipers",
  rarity = "rare",
  campaign = "ascent",
  icon = "ruler",
  text = "You lose only 15 Block as your turn starts.",
  before_block_reset = function(_, reset) reset.amount = math.min(reset.amount, 15) end,
}

relic {
  id = "captains_wheel",
  name = "Captain's Wheel",
  rarity = "rare",
  campaign = "ascent",
  icon = "ship-wheel",
  on_turn_start = { when(conditions.on_turn(3), { actions.flat_block(18) }) },
}

relic {
  name = "Champion Belt",
  rarity = "rare",
  campaign = "ascent",
  icon = "award",
  text = "When you make an enemy Vulnerable, it also gets 1 Weak.",
  on_apply = function(ctx, gain)
    local victim = gain.target
    if gain.status == "vulnerable" and not victim.is_hero then
      ctx:defer(function() ctx:apply(victim, "weak", 1) end)
    end
  end,
}

relic {
  id = "charons_ashes",
  name = "Charon's Ashes",
  rarity = "rare",
  campaign = "ascent",
  icon = "flame-kindling",
  on_exhaust = { actions.damage(3, { to = targets.all_enemies() }) },
}

relic {
  name = "Dead Branch",
  rarity = "rare",
  campaign = "ascent",
  icon = "git-branch",
  on_exhaust = { defer = true, actions.conjure("any", 1) },
}

relic {
  name = "Du-Vu Doll",
  rarity = "rare",
  campaign = "ascent",
  icon = "baby",
  text = "Start each fight with 1 Strength for each curse in your deck.",
  on_battle_start = function(ctx) ctx:apply(ctx.owner, "strength", #ctx.owner:cards("draw", { type = "curse" })) end,
}

relic {
  name = "Fossilized Helix",
  rarity = "rare",
  campaign = "ascent",
  icon = "shell",
  on_battle_start = { actions.gain("buffer", 1) },
}

relic {
  name = "Gambling Chip",
  rarity = "rare",
  campaign = "ascent",
  icon = "dices",
  on_turn_ready = { when(conditions.on_turn(1), { actions.redraw() }) },
}

relic {
  name = "Ginger",
  rarity = "rare",
  campaign = "ascent",
  icon = "sprout",
  text = "You cannot become Weak.",
  before_status = { when(conditions.status_is("weak"), { actions.cancel() }) },
}

relic {
  name = "Turnip",
  rarity = "rare",
  campaign = "ascent",
  icon = "carrot",
  text = "You cannot become Frail.",
  before_status = { when(conditions.status_is("frail"), { actions.cancel() }) },
}

relic {
  name = "Girya",
  rarity = "rare",
  campaign = "ascent",
  icon = "dumbbell",
  text = "Start each fight with {stacks} Strength. Lift at a rest site for 1 more, up to 3.",
  counter = 0,
  on_battle_start = function(ctx) ctx:apply(ctx.owner, "strength", ctx.owner:counter("girya")) end,
  on_offer = function(run, event)
    if event.offer.tag ~= "rest" or run:counter(event.hero, "girya") >= 3 then return end
    table.insert(event.offer.options, {
      id = "lift",
      label = "Lift",
      text = "Start each fight with 1 more Strength.",
      icon = "dumbbell",
      effect = function() run:add_counter(event.hero, "girya", 1) end,
    })
  end,
}

relic {
  name = "Ice Cream",
  rarity = "rare",
  campaign = "ascent",
  icon = "ice-cream-cone",
  text = "You keep unspent Energy between turns.",
  turn_energy = function(ctx, energy) return ctx.round > 1 and energy.amount + ctx.owner.energy or nil end,
}

relic {
  name = "Incense Burner",
  rarity = "rare",
  campaign = "ascent",
  icon = "cloud",
  on_turn_start = { when(conditions.every(6, { per = "run" }), { actions.gain("intangible", 1) }) },
}

counter { name = "Tail Shed", text = "Lizard Tail has been used.", icon = "worm", resets = "never", shown = true }

relic {
  name = "Lizard Tail",
  rarity = "rare",
  campaign = "ascent",
  icon = "worm",
  text = "Once in a run, go to half your HP in place of dying.",
  order = 1,
  before_death = function(ctx, death)
    if ctx.owner:counter("tail_shed") > 0 or ctx.owner:has_relic("mark_of_the_bloom") then return end
    ctx:set(ctx.owner, "tail_shed", 1)
    ctx:heal(ctx.owner, ctx.owner.max_hp / 2)
    death:cancel()
  end,
  before_run_death = function(run, death)
    if run:counter(death.hero, "tail_shed") > 0 or run:has_relic("mark_of_the_bloom") then return end
    run:set_counter(death.hero, "tail_shed", 1)
    death.amount = run.heroes[death.hero].max_hp / 2
    death:cancel()
  end,
}

relic {
  name = "Magic Flower",
  rarity = "rare",
  campaign = "ascent",
  icon = "flower-2",
  text = "You heal half as much again in fights.",
  before_heal = function(_, heal) heal.amount = heal.amount * 1.5 + 0.5 end,
}

counter { name = "Cards Owed" }

relic {
  name = "Pocketwatch",
  rarity = "rare",
  campaign = "ascent",
  icon = "watch",
  text = "After a turn in which you play 3 cards or fewer, draw 3 more.",
  on_turn_end = function(ctx) ctx:set(ctx.owner, "cards_owed", ctx.owner:this_turn("cards_played") <= 3 and 3 or 0) end,
  on_turn_ready = function(ctx) ctx:draw(ctx.owner, ctx.owner:counter("cards_owed")) end,
}

relic {
  name = "Stone Calendar",
  rarity = "rare",
  campaign = "ascent",
  icon = "calendar",
  order = -30,
  on_turn_end = { when(conditions.on_turn(7), { actions.damage(52, { to = targets.all_enemies() }) }) },
}

relic {
  name = "Thread and Needle",
  rarity = "rare",
  campaign = "ascent",
  icon = "spool",
  on_battle_start = { actions.gain("plated_armor", 4) },
}

relic {
  name = "Torii",
  rarity = "rare",
  campaign = "ascent",
  icon = "landmark",
  text = "An attack hit that would cost you 5 HP or less costs 1.",
  order = -2,
  before_hp_loss = function(_, hit)
    if hit.cause == "attack" and hit.amount <= 5 then hit.amount = 1 end
  end,
}

relic {
  name = "Tungsten Rod",
  rarity = "rare",
  campaign = "ascent",
  icon = "minus",
  text = "Each loss of your HP is 1 less.",
  order = -1,
  before_hp_loss = function(_, loss) loss.amount = loss.amount - 1 end,
  before_run_hp_loss = function(_, loss) loss.amount = loss.amount - 1 end,
}

---It waits twice, so that every other deferred draw comes first.
---@param ctx Context
local function spin(ctx)
  local function draw_if_idle()
    if #ctx.owner:cards("hand") + #ctx.owner:cards("playing") == 0 then ctx:draw(ctx.owner, 1) end
  end
  ctx:defer(function() ctx:defer(draw_if_idle) end)
end

relic {
  name = "Unceasing Top",
  rarity = "rare",
  campaign = "ascent",
  icon = "tornado",
  text = "Whenever your hand is empty in your turn, draw 1 card.",
  order = 9,
  on_turn_ready = spin,
  on_potion = spin,
  on_play = function(ctx, play)
    if play.repeated or play.repeats == 0 then spin(ctx) end
  end,
}
