room {
  name = "Omen",
  text = "The birds have gone quiet. It could be anything.",
  icon = "circle-help",
  color = "#8fd3f0",
  enter = function(run)
    local drawn = run:draw_event()
    if not drawn then return run:tell("You wait, and the birds begin again.") end
    run:event(drawn)
  end,
}
