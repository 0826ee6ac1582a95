-- Each kind plays the deck of the same id, under decks/hunt/monsters/.

monster {
  name = "Basic Monster",
  text = "Follows you, and does nothing else.",
  color = "#b06ad0",
  icon = "angry",
  hp = 20,
  deck = "basic_monster",
}

monster {
  name = "Ghoul",
  text = "Hunts the wounded, and feeds on them.",
  color = "#9db58a",
  icon = "bone",
  hp = { 36, 40 },
  deck = "ghoul",
}

monster {
  name = "Dire Wolf",
  text = "Fast, and bites harder beside its pack.",
  color = "#9aa5bd",
  icon = "dog",
  hp = { 26, 30 },
  deck = "dire_wolf",
}

monster {
  name = "Bog Spitter",
  text = "Keeps its distance and fouls your deck. Leaves Acid where it dies.",
  color = "#5fb894",
  icon = "droplets",
  hp = { 24, 28 },
  deck = "bog_spitter",
  on_death = function(ctx) ctx:place(ctx.owner, "acid") end,
}

monster {
  name = "Plague Rat",
  text = "Frail, and never alone.",
  color = "#b08d78",
  icon = "rat",
  hp = { 10, 13 },
  deck = "plague_rat",
}

monster {
  name = "Wraith",
  text = "Passes through walls to reach whoever hangs back.",
  color = "#8fd3f0",
  icon = "ghost",
  hp = { 30, 34 },
  deck = "wraith",
}

monster {
  name = "Widow",
  text = "Drags survivors into her webs.",
  color = "#8a6fc0",
  icon = "bug",
  hp = { 42, 46 },
  deck = "widow",
}

monster {
  name = "Stone Golem",
  text = "Slow to wake. Its quakes hurt monsters too, and stop if it dies.",
  color = "#a39e93",
  icon = "mountain",
  hp = { 62, 68 },
  statuses = { armor = 4 },
  block = 4,
  deck = "stone_golem",
}

monster {
  name = "Bonecaller",
  text = "Raises skeletons, which crumble when it dies.",
  color = "#a85fb8",
  icon = "wand-sparkles",
  hp = { 58, 62 },
  deck = "bonecaller",
  on_death = function(ctx)
    if #ctx:units { kind = "bonecaller" } > 0 then return end
    for _, skeleton in ipairs(ctx:units { kind = "skeleton" }) do
      ctx:lose_hp(skeleton, skeleton.hp)
    end
  end,
}

monster {
  name = "Skeleton",
  text = "A rusty blade that walks.",
  color = "#e3dcc4",
  icon = "skull",
  hp = { 16, 18 },
  deck = "skeleton",
}

monster {
  name = "Bile Toad",
  text = "Sprays friend and foe, and hurts whoever hurts it.",
  color = "#a8b84a",
  icon = "spray-can",
  hp = { 30, 34 },
  statuses = { spite = 1 },
  deck = "bile_toad",
}

monster {
  name = "Brood Mother",
  text = "Calls her young, up to four at a time.",
  color = "#c0785a",
  icon = "egg",
  hp = { 50, 54 },
  deck = "brood_mother",
}

monster {
  name = "Hatchling",
  text = "Small, quick and hungry.",
  color = "#e0b088",
  icon = "bug",
  hp = 6,
  deck = "hatchling",
}

monster {
  name = "Tunneler",
  text = "Brings the roof down. Killing it does not stop the rocks.",
  color = "#b8926a",
  icon = "shovel",
  hp = { 38, 42 },
  deck = "tunneler",
}

monster {
  name = "Hollow King",
  text = "Lord of the wood. Cannot be Stunned, and grows wilder with every shuffle.",
  color = "#7a9460",
  icon = "crown",
  tags = { "boss" },
  hp = 280,
  statuses = { spines = 1 },
  deck = "hollow_king",
  before_status = function(ctx, event)
    if event.status ~= "stunned" then return end
    ctx:say(ctx.owner, "Immune")
    event:cancel()
  end,
}
