room {
  name = "Sap Grove",
  text = "Gather 15 to 25 Amber, in peace.",
  icon = "tree-pine",
  color = "#e9c06c",
  pool = "wayside",
  enter = function(run)
    run:tell("The old pines have been weeping for a hundred years. You fill a pouch.")
    run:add("amber", 14 + run:random(11))
  end,
}
