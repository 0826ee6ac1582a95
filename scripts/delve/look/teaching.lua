theme {
  tips = {
    {
      text = "Everyone acts in the order of the track above the board, lowest number first. It is now the lit delver's turn.",
    },
    { text = "The hourglass on a card becomes your initiative. A low one lets you act sooner in the next round." },
    { when = "second_round", text = "Point at a monster to see the hexes that it can reach before you move." },
  },
  rules = {
    {
      title = "The descent",
      text = "Two delvers go down, room by room. Most rooms are won by killing every monster. "
        .. "Some have another objective, which stands above the board.",
    },
    {
      title = "Initiative",
      text = "Delvers and monsters take their turns one by one, from the lowest initiative up.\n\n"
        .. "A delver's is that of the last card they played. A monster's is on the card that it will play.",
    },
    {
      title = "A turn",
      text = "A delver draws 4 cards and has 3 energy. A card costs the energy in its corner, and a walk of up to 3 hexes costs 1.\n\n"
        .. "Each attack turns over a card of fortune, which may add to it or take from it. A preview with a question mark is one possible result.",
    },
  },
}
