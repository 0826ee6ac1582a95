-- Each event prints samples of one part of the ascent, as lines of a figure's name and a number.

local blessing = require("ascent.blessing")
local fights = require("ascent.fights")
local hoard = require("ascent.hoard")
local map = require("ascent.act_map")
local merchant = require("ascent.rooms.merchant")
local rewards = require("ascent.rewards")
local treasure = require("ascent.rooms.treasure")
local unknown = require("ascent.rooms.unknown")

local RARITIES = { "common", "uncommon", "rare" }

-- A new run in some act and at some level, with the real one's dice.
local function fresh(run, act, difficulty)
  local numbers = {}
  local own = {
    act = act or 1,
    difficulty = difficulty or 0,
    floor = 1,
    get = function(_, name) return numbers[name] or 0 end,
    set = function(_, name, n) numbers[name] = n end,
  }
  return setmetatable(own, {
    __index = function(_, name)
      if name == "heroes" then return run.heroes end
      return function(_, ...) return run[name](run, ...) end
    end,
  })
end

local function sampler(id, count, sample)
  event {
    id = id,
    weight = 0,
    enter = function(run)
      local lines = {}
      local function note(name, value) lines[#lines + 1] = name .. " " .. (value == true and 1 or value or 0) end
      local function share(prefix, names, got)
        for _, name in ipairs(names) do
          note(prefix .. "." .. name, got == name)
        end
      end
      for _ = 1, count do
        sample(run, note, share)
      end
      for first = 1, #lines, 40 do
        run:tell(table.concat(lines, ";", first, math.min(first + 39, #lines)))
      end
    end,
  }
end

local function most_on_a_path(floors, kind)
  local best = {}
  for row = #floors, 1, -1 do
    local here = {}
    for place, spot in ipairs(floors[row]) do
      local ahead = 0
      for _, exit in ipairs(spot.exits) do
        ahead = math.max(ahead, best[exit])
      end
      here[place] = ahead + (spot.kind == kind and 1 or 0)
    end
    best = here
  end
  return math.max(table.unpack(best))
end

sampler("sample_maps", 10, function(run, note)
  for level, name in ipairs { "map.ascension_0.", "map.ascension_1_up." } do
    local floors, kinds, walked, rooms, links = map.floors(fresh(run, 1, level - 1)), {}, {}, 0, 0
    local at = run:random(#floors[1])
    for _, floor in ipairs(floors) do
      for _, spot in ipairs(floor) do
        rooms, links, kinds[spot.kind] = rooms + 1, links + #spot.exits, (kinds[spot.kind] or 0) + 1
      end
      local spot = floor[at]
      walked[spot.kind] = (walked[spot.kind] or 0) + 1
      at = spot.exits[run:random(math.max(#spot.exits, 1))]
    end
    note(name .. "first_row_rooms", #floors[1])
    note(name .. "rooms", rooms)
    note(name .. "links", links)
    for _, kind in ipairs { "elite", "fight", "rest", "shop", "treasure", "unknown" } do
      note(name .. "rooms_per_map." .. kind, kinds[kind])
      note(name .. "rooms_on_a_random_walk." .. kind, walked[kind])
    end
    for _, kind in ipairs { "elite", "rest", "shop" } do
      note(name .. "most_on_any_path." .. kind, most_on_a_path(floors, kind))
    end
  end
end)

local function shares_of(run, options, test)
  local count = 0
  for _, option in ipairs(options) do
    count = count + (test(run:card(option.card)) and 1 or 0)
  end
  return count / #options
end

sampler("sample_rewards", 10, function(run, note, share)
  local function rarities(name, options)
    for _, rarity in ipairs(RARITIES) do
      note(
        "card_rewards." .. name .. "." .. rarity,
        shares_of(run, options, function(facts) return facts.rarity == rarity end)
      )
    end
  end
  local climber, rares, drops = fresh(run), 0, 0
  for fight = 1, 8 do
    local options, potion = rewards.card_options(climber, "fight"), rewards.roll_potion(climber, false)
    if fight == 1 or fight == 2 or fight == 4 or fight == 8 then rarities("fight_number_" .. fight, options) end
    rares = rares + 3 * shares_of(run, options, function(facts) return facts.rarity == "rare" end)
    drops = drops + (potion and 1 or 0)
    if fight <= 4 then note("potions.drop_after_fight.number_" .. fight, potion ~= nil) end
    for _, known in ipairs(potion and run:potion_pool() or {}) do
      if known.id == potion then share("potions.rarity", RARITIES, known.rarity) end
    end
  end
  note("card_rewards.rares_offered_in_8_fights", rares)
  note("potions.drops_in_8_fights", drops)
  rarities("elite_as_first_reward", rewards.card_options(fresh(run), "elite"))
  for act = 2, 3 do
    for level, suffix in pairs { [0] = "", [12] = "_ascension_12_up" } do
      local options = rewards.card_options(fresh(run, act, level), "fight")
      note(
        "card_rewards.upgraded_share.act_" .. act .. suffix,
        shares_of(run, options, function(facts) return facts.upgrades > 0 end)
      )
    end
  end
end)

sampler("sample_rooms", 10, function(run, note, share)
  local prizes =
    { "gold_250", "max_hp_large", "pick_rare_card", "pick_rare_colorless", "rare_relic", "remove_two", "transform_two" }
  share("blessing_third_offer", prizes, blessing.options(run)[3].id)
  share("elite_relic", RARITIES, hoard.rarity(run))
  for _, source in ipairs { "fight", "elite", "boss" } do
    note("gold." .. source, rewards.gold_for(fresh(run), source))
  end
  note("gold.boss_ascension_13_up", rewards.gold_for(fresh(run, 1, 13), "boss"))
  local chest, climber = treasure.roll(run), fresh(run)
  share("chests.size", { "small", "medium", "large" }, chest.size)
  share("chests.relic", RARITIES, chest.rarity)
  note("chests.has_gold", chest.gold > 0)
  note("chests.has_gold_by_relic." .. chest.rarity, chest.gold > 0)
  note("gold.chest_counting_none_as_0", chest.gold)
  if chest.gold > 0 then note("gold." .. chest.size .. "_chest_with_gold", chest.gold) end
  for number = 1, 6 do
    share("unknown_rooms.number_" .. number, { "event", "fight", "shop", "treasure" }, unknown.roll(climber))
  end
  for act = 1, 3 do
    local walker, list, counts = fresh(run, act), {}, {}
    local weak = act == 1 and 3 or 2
    for count = 1, weak + 10 do
      list[count] = fights.next(walker, count - 1, list[count - 1], list[count - 2])
      if count >= weak + 5 then counts[list[count]] = (counts[list[count]] or 0) + 1 end
    end
    for _, each in ipairs(fights.pool(walker, "strong")) do
      note("encounters.act_" .. act .. "." .. each.id, (counts[each.id] or 0) / 6)
    end
  end
end)

sampler("sample_shops", 10, function(run, note, share)
  local total = 0
  for place, ware in ipairs(merchant.stock(fresh(run))) do
    local price = math.floor(ware.option.cost.gold / (ware.option.id == "sale" and 2 or 1))
    local sort = place <= 5 and (ware.option.id == "sale" and "sale_card" or "card")
      or place <= 7 and "colorless"
      or place <= 10 and "relic"
      or "potion"
    note("shop." .. sort .. "_price." .. ware.rarity, price)
    if place <= 5 then
      share(place == 5 and "shop.power_rarity" or "shop.attack_and_skill_rarity", RARITIES, ware.rarity)
    end
    if place == 8 or place == 9 then share("shop.relic_rarity", RARITIES, ware.rarity) end
    total = total + price
  end
  note("shop.price_of_whole_stock", total)
end)
