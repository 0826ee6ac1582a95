local fights = require("ascent.fights")
local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Secret Portal",
  icon = "door-open",
  pool = "shrine",
  once = true,
  condition = function(run) return run.act == 3 end,
  enter = function(run)
    local enter = option("Go through", "Go straight to the boss.")
    if
      tale.ask(run, "A hole in the air shows the top of the stairs, and what waits there.", { enter, tale.leave() })
      == "leave"
    then
      return
    end
    local boss = fights.pool(run, "boss")[run:get("boss_of_the_act")]
    fights.boss(run, boss and boss.id)
    if run.difficulty >= 20 then fights.boss(run) end
    run:win("The top of the Spire")
  end,
}
