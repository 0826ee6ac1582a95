local picks = require("picks")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local option = tale.option

---@param run Run
local function browse(run)
  local pool, options, seen = run:card_pool(1), {}, {}
  -- A repeat is rolled again, rarity and all. The limit is for a game with few cards.
  for _ = 1, 300 do
    local id = #options < 20 and picks.take(run, table.move(pool, 1, #pool, 1, {}), rewards.rarity(run, "library"))
    if not id then break end
    if not seen[id] then table.insert(options, { card = id }) end
    seen[id] = true
  end
  run:choose { title = "Add a card to your deck", options = options }
end

event {
  name = "The Library",
  icon = "library",
  pool = "act2",
  once = true,
  enter = function(run)
    local heal = tale.share(run, tale.harsh(run, 33, 20), "nearest")
    tale.ask(run, "Shelves go up out of sight. There is also a very good armchair.", {
      option("Read", "Take one of 20 cards.", browse),
      option("Sleep", "Heal " .. heal .. " HP.", nil, { heal = heal }),
    })
  end,
}
