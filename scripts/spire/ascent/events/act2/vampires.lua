local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Vampires",
  icon = "droplet",
  pool = "act2",
  once = true,
  enter = function(run)
    local lost = tale.share(run, 30, "up")
    local answer =
      tale.ask(run, "Hooded people with long teeth invite you into the family. Your Strikes would become 5 Bites.", {
        option("Accept", "Lose " .. lost .. " max HP.", function() run:gain_max_hp(1, -lost) end),
        run:has_relic("blood_vial") ~= nil
          and option("Offer the vial", "Lose Blood Vial.", function() run:remove_relic(1, "blood_vial") end),
        tale.leave(),
      })
    if answer == "leave" then return end
    for _, strike in ipairs(run:cards(1, { id = "strike" })) do
      run:remove_card(strike)
    end
    for _ = 1, 5 do
      run:add_card(1, "bite")
    end
  end,
}
