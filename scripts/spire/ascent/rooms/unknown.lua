local fights = require("ascent.fights")
local merchant = require("ascent.rooms.merchant")
local treasure = require("ascent.rooms.treasure")

local unknown = {}

---The percent odds, by how many unknown rooms in a row have been something else.
local SHOP_ODDS = { 3, 6, 9, 12, 14, 18, 21, 24, 26, 29, 33, 36 }
local TREASURE_ODDS = { 2, 4, 6, 8, 9, 11, 13, 15, 17, 19, 21, 23 }

---@param run Run
---@return "fight"|"shop"|"treasure"|"event"
function unknown.roll(run)
  local follows_a_shop = run.floor > 1 and run:get("floor_of_last_shop") == run.floor - 1
  local fight = 10 * (run:get("rooms_without_fight") + 1)
  local shop = fight + (follows_a_shop and 0 or SHOP_ODDS[run:get("rooms_without_shop") + 1] or 39)
  local chest = shop + (TREASURE_ODDS[run:get("rooms_without_treasure") + 1] or 25)
  local roll = run:random(100) - 1
  local outcome = roll < fight and "fight" or roll < shop and "shop" or roll < chest and "treasure" or "event"
  if run:has_relic("tiny_chest") then
    run:set_counter(1, "tiny_chest", (run:counter(1, "tiny_chest") + 1) % 4)
    if run:counter(1, "tiny_chest") == 0 then outcome = "treasure" end
  end
  for _, other in ipairs { "fight", "shop", "treasure" } do
    run:set("rooms_without_" .. other, other == outcome and 0 or run:get("rooms_without_" .. other) + 1)
  end
  return outcome == "fight" and run:has_relic("juzu_bracelet") and "event" or outcome
end

---@param run Run
local function play_event(run)
  local own = "act" .. math.min(run.act, 3)
  local drawn = run:random(4) > 1 and run:draw_event(own) or run:draw_event("shrine") or run:draw_event(own)
  if not drawn then return run:tell("The room is empty.") end
  run:set("met_" .. drawn, run.act)
  run:event(drawn)
end

local VISITS = { fight = fights.ordinary, shop = merchant.visit, treasure = treasure.visit, event = play_event }

room {
  name = "Unknown",
  text = "Most often an event. It may be a fight, a shop or a chest.",
  icon = "circle-help",
  color = "#8fd3f0",
  enter = function(run) VISITS[unknown.roll(run)](run) end,
}

return unknown
