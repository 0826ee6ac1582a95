-- Rounds the corners of a figure's outlines.

local curves = {}

---Cuts each corner a quarter of the way along both of its sides.
---@param points number[]
---@param closed boolean
---@return number[]
local function cut_corners(points, closed)
  local cut = closed and {} or { points[1], points[2] }
  for from = 1, #points - (closed and 1 or 3), 2 do
    local to = (from + 1) % #points + 1
    for _, share in ipairs { 0.25, 0.75 } do
      cut[#cut + 1] = points[from] + (points[to] - points[from]) * share
      cut[#cut + 1] = points[from + 1] + (points[to + 1] - points[from + 1]) * share
    end
  end
  if not closed then
    cut[#cut + 1] = points[#points - 1]
    cut[#cut + 1] = points[#points]
  end
  return cut
end

---The points of a polygon, rounded.
---@param points number[]
---@return number[]
function curves.blob(points) return cut_corners(cut_corners(points, true), true) end

---The points of a line, rounded. Its ends stay where they are.
---@param points number[]
---@return number[]
function curves.bend(points) return cut_corners(points, false) end

return curves
