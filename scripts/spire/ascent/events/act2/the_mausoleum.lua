local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Mausoleum",
  icon = "vault",
  pool = "act2",
  once = true,
  enter = function(run)
    local risk = tale.harsh(run, 50, 100)
    local open = option("Open it", "Gain a relic. " .. risk .. "% to gain a Writhe.")
    if
      tale.ask(run, "Black mist leaks from under the lid of a rich man's coffin.", { open, tale.leave() }) == "leave"
    then
      return
    end
    tale.gain_relic(run)
    if run:random(100) <= risk then run:add_card(1, "writhe") end
  end,
}
