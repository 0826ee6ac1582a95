local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Council of Ghosts",
  icon = "ghost",
  pool = "act2",
  once = true,
  enter = function(run)
    local lost, copies = tale.share(run, 50, "up"), tale.harsh(run, 5, 3)
    local accept = option("Accept", "Lose " .. lost .. " max HP. Gain " .. copies .. " Apparitions.")
    if
      tale.ask(run, "Pale figures sit round a table. They offer to make you half like them.", { accept, tale.leave() })
      == "leave"
    then
      return
    end
    run:gain_max_hp(1, -lost)
    for _ = 1, copies do
      run:add_card(1, "apparition")
    end
  end,
}
