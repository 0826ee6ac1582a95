relic {
  name = "Akabeko",
  rarity = "common",
  campaign = "ascent",
  icon = "flame",
  on_battle_start = { actions.gain("vigor", 8) },
}

relic {
  name = "Anchor",
  rarity = "common",
  campaign = "ascent",
  icon = "anchor",
  on_battle_start = { actions.flat_block(10) },
}

relic {
  name = "Ancient Tea Set",
  rarity = "common",
  campaign = "ascent",
  icon = "coffee",
  text = "Start the first fight after a rest site with 2 more Energy.",
  counter = 0,
  on_room = function(run, event)
    if event.room.kind == "rest" then run:set_counter(event.hero, "ancient_tea_set", 2) end
  end,
  on_battle_start = function(ctx)
    ctx:gain_energy(ctx.owner, ctx.owner:counter("ancient_tea_set"))
    ctx:set(ctx.owner, "ancient_tea_set", 0)
  end,
}

counter { name = "Held Back" }

relic {
  name = "Art of War",
  rarity = "common",
  campaign = "ascent",
  icon = "scroll-text",
  text = "After a turn in which you play no attack, gain 1 Energy.",
  on_turn_end = function(ctx) ctx:set(ctx.owner, "held_back", #ctx.owner:played { type = "attack" } == 0 and 1 or 0) end,
  on_turn_start = function(ctx) ctx:gain_energy(ctx.owner, ctx.owner:counter("held_back")) end,
}

relic {
  name = "Bag of Marbles",
  rarity = "common",
  campaign = "ascent",
  icon = "circle-dot",
  on_battle_start = { actions.apply("vulnerable", 1, { to = targets.all_enemies() }) },
}

relic {
  name = "Bag of Preparation",
  rarity = "common",
  campaign = "ascent",
  icon = "backpack",
  on_turn_ready = { when(conditions.on_turn(1), { actions.draw(2) }) },
}

relic {
  name = "Blood Vial",
  rarity = "common",
  campaign = "ascent",
  icon = "test-tube",
  on_battle_start = { actions.heal(2) },
}

relic {
  name = "Bronze Scales",
  rarity = "common",
  campaign = "ascent",
  icon = "fish",
  on_battle_start = { actions.gain("thorns", 3) },
}

relic {
  name = "Centennial Puzzle",
  rarity = "common",
  campaign = "ascent",
  icon = "puzzle",
  on_hp_loss = { when(conditions.once_a_fight(), { actions.draw(3) }) },
}

relic {
  name = "Happy Flower",
  rarity = "common",
  campaign = "ascent",
  icon = "flower",
  on_turn_start = { when(conditions.every(3, { per = "run" }), { actions.gain_energy(1) }) },
}

relic {
  name = "Lantern",
  rarity = "common",
  campaign = "ascent",
  icon = "lamp",
  on_battle_start = { actions.gain_energy(1) },
}

relic {
  name = "Nunchaku",
  rarity = "common",
  campaign = "ascent",
  icon = "link",
  on_play = { when(conditions.every(10, { type = "attack", per = "run" }), { actions.gain_energy(1) }) },
}

relic {
  name = "Oddly Smooth Stone",
  rarity = "common",
  campaign = "ascent",
  icon = "egg",
  on_battle_start = { actions.gain("dexterity", 1) },
}

relic {
  name = "Orichalcum",
  rarity = "common",
  campaign = "ascent",
  icon = "gem",
  text = "If you end your turn with no Block, gain 6.",
  order = -30,
  on_turn_end = function(ctx)
    if ctx.owner.block == 0 then ctx:flat_block(ctx.owner, 6) end
  end,
}

---@param ctx Context
local function ready_the_nib(ctx)
  if ctx.owner:counter("pen_nib") == 9 then ctx:apply(ctx.owner, "pen_nib", 1) end
end

relic {
  name = "Pen Nib",
  rarity = "common",
  campaign = "ascent",
  icon = "pen-tool",
  text = "Every tenth attack deals double damage.",
  counter = 0,
  on_battle_start = ready_the_nib,
  on_play = function(ctx, play)
    if play.card.type ~= "attack" then return end
    ctx:set(ctx.owner, "pen_nib", (ctx.owner:counter("pen_nib") + 1) % 10)
    ready_the_nib(ctx)
  end,
}

relic {
  name = "Preserved Insect",
  rarity = "common",
  campaign = "ascent",
  icon = "bug",
  text = "Elites start with three quarters of their HP.",
  on_battle_start = function(ctx)
    for _, enemy in ipairs(ctx.room == "elite" and ctx:enemies() or {}) do
      ctx:set_hp(enemy, math.min(enemy.hp, enemy.max_hp * 0.75))
    end
  end,
}

---@param ctx Context
---@param hp_before integer
local function mind_the_half(ctx, hp_before)
  local half = ctx.owner.max_hp / 2
  local is_low = ctx.owner.hp <= half
  if is_low ~= (hp_before <= half) then ctx:apply(ctx.owner, "strength", is_low and 3 or -3) end
end

relic {
  name = "Red Skull",
  rarity = "common",
  campaign = "ascent",
  icon = "skull",
  text = "You have 3 more Strength at half your HP or less.",
  order = -1,
  on_battle_start = function(ctx) mind_the_half(ctx, ctx.owner.max_hp) end,
  on_hp_loss = function(ctx, loss) mind_the_half(ctx, ctx.owner.hp + loss.amount) end,
  on_heal = function(ctx, heal) mind_the_half(ctx, ctx.owner.hp - heal.amount) end,
}

relic {
  name = "The Boot",
  rarity = "common",
  campaign = "ascent",
  icon = "footprints",
  text = "An attack hit that takes any HP takes at least 5.",
  before_hurt = function(_, hit)
    if hit.cause == "attack" then hit.amount = math.max(hit.amount, 5) end
  end,
}

relic {
  name = "Toy Ornithopter",
  rarity = "common",
  campaign = "ascent",
  icon = "plane",
  on_potion = { actions.heal(5) },
}

relic {
  name = "Vajra",
  rarity = "common",
  campaign = "ascent",
  icon = "sparkle",
  on_battle_start = { actions.gain("strength", 1) },
}
