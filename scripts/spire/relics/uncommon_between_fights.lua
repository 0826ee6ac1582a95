-- A relic with no hook is one that a script in ascent/ asks for.

counter {
  name = "Bottled",
  text = "It starts each fight in your hand.",
  icon = "milk",
  resets = "never",
  inherit = false,
  shown = true,
}

for name, card_type in pairs {
  ["Bottled Flame"] = "attack",
  ["Bottled Lightning"] = "skill",
  ["Bottled Tornado"] = "power",
} do
  relic {
    name = name,
    rarity = "uncommon",
    campaign = "ascent",
    icon = "milk",
    text = "Pick any " .. card_type .. " of your deck. It starts each fight in your hand.",
    on_pickup = function(run)
      local picked = run:pick_card { title = "Bottle a card", filter = { type = card_type }, skippable = false }
      if picked then run:set_counter(picked, "bottled", 1) end
    end,
    on_battle_start = function(ctx)
      for _, held in ipairs(ctx.owner:cards("draw", { type = card_type })) do
        if held:counter("bottled") > 0 then
          ctx:add_keyword(held, "innate")
          ctx:move_card(held, "draw", "top")
        end
      end
    end,
  }
end

for name, card_type in pairs { ["Molten Egg"] = "attack", ["Toxic Egg"] = "skill", ["Frozen Egg"] = "power" } do
  ---@param run Run
  ---@param id string
  ---@return string
  local function hatched(run, id)
    local facts = run:card(id)
    return facts.type == card_type and facts.upgradable and facts.upgrades == 0 and id .. "+" or id
  end

  relic {
    name = name,
    rarity = "uncommon",
    campaign = "ascent",
    icon = "egg",
    text = "Each " .. card_type .. " that joins your deck is upgraded.",
    before_new_card = function(run, event) event.card = hatched(run, event.card) end,
    on_offer = function(run, event)
      for _, option in ipairs(event.offer.options) do
        option.card = option.card and hatched(run, option.card)
      end
    end,
  }
end

relic {
  name = "Darkstone Periapt",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "diamond",
  text = "Gain 6 max HP whenever a curse joins your deck.",
  on_new_card = function(run, event)
    if run:card(event.card).type == "curse" then run:gain_max_hp(event.hero, 6) end
  end,
}

relic {
  name = "Eternal Feather",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "feather",
  text = "At a rest site, heal 3 HP for every 5 cards in your deck.",
  on_room = function(run, event)
    if event.room.kind == "rest" then run:heal(event.hero, 3 * math.floor(#run:cards(event.hero) / 5)) end
  end,
}

relic {
  name = "Matryoshka",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "layers",
  text = "The next {stacks} chest(s) hold one more relic.",
  counter = 2,
}

relic {
  name = "Pear",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "apple",
  text = "Gain 10 max HP.",
  on_pickup = function(run, event) run:gain_max_hp(event.hero, 10) end,
}

relic {
  name = "Question Card",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "circle-help",
  text = "Card rewards have 1 more card.",
}

relic {
  name = "Singing Bowl",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "soup",
  text = "You may take 2 max HP in place of a card reward.",
  on_offer = function(run, event)
    if event.offer.tag ~= "card_reward" then return end
    table.insert(event.offer.options, {
      id = "sing",
      label = "Sing",
      text = "Gain 2 max HP.",
      icon = "music",
      effect = function() run:gain_max_hp(event.hero, 2) end,
    })
  end,
}

relic {
  name = "The Courier",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "rat",
  text = "Shops charge a fifth less, and replace what you buy.",
  order = -2,
  price = function(run, event)
    local is_cheap_already = event.option.id == "remove" and run:has_relic("membership_card")
    if event.tag == "shop" and not is_cheap_already then return event.amount * 0.8 + 0.5 end
  end,
}

relic {
  name = "White Beast Statue",
  rarity = "uncommon",
  campaign = "ascent",
  icon = "cat",
  text = "Every fight leaves a potion.",
}
