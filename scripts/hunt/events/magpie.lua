local picks = require("picks")

---Every relic that the party holds, with its holder.
---@param run Run
---@return { hero: integer, id: string }[]
local function held_relics(run)
  local held = {}
  for number, hero in ipairs(run.heroes) do
    for _, id in ipairs(hero.relics) do
      table.insert(held, { hero = number, id = id })
    end
  end
  return held
end

event {
  id = "magpie",
  name = "The Magpie",
  text = "Swaps a relic for a trophy, or buys it.",
  icon = "bird",
  color = "#d8dce6",
  weight = 2,
  condition = function(run) return #held_relics(run) > 0 end,
  enter = function(run)
    local wanted = picks.one(run, held_relics(run))
    if not wanted then return run:tell("A magpie looks you over, and finds nothing worth having.") end
    local name, offered = name_of("relic", wanted.id), picks.one(run, run:relic_pool())
    local options = {
      { id = "keep", label = "Keep it" },
      { id = "sell", label = "Sell it", text = "Lose " .. name .. ". Gain 70 Amber." },
    }
    if offered then
      local text = "Lose " .. name .. ". Gain " .. name_of("relic", offered.id) .. "."
      table.insert(options, { id = "swap", label = "Swap it", text = text })
    end
    local pick = run:choose {
      text = "A magpie the size of a calf has followed you since noon, with one eye on your "
        .. name
        .. ". "
        .. "Now it lands, lays out its savings in a row, and looks at the sky as if it could take or leave the deal.",
      options = options,
    }
    if pick.id == "swap" and offered then run:swap_relic(wanted.hero, wanted.id, offered.id) end
    if pick.id == "sell" then
      run:remove_relic(wanted.hero, wanted.id)
      run:add("amber", 70)
    end
  end,
}
