-- Turns shapes in pixels, and love.physics fixtures, into the runtime's colliders.

local module = (...):match("(.*)%.")
local native = require(module .. ".native")

---@class driftless.Collider
---@field type "plane"|"circle"|"rectangle"|"polygon"|"polyline"
---@field x? number A point of a plane, the middle of a circle, or the top left corner of a rectangle.
---@field y? number
---@field normalX? number A plane is solid behind its normal.
---@field normalY? number
---@field radius? number
---@field width? number
---@field height? number
---@field points? number[] x and y of each point of a polygon or a polyline.

---@param fixture love.Fixture
---@return driftless.Collider
local function colliderOfFixture(fixture)
    ---@type any
    local shape = fixture:getShape()
    local body = fixture:getBody()
    if shape:getType() == "circle" then
        local x, y = body:getWorldPoint(shape:getPoint())
        return { type = "circle", x = x, y = y, radius = shape:getRadius() }
    end
    local points = { body:getWorldPoints(shape:getPoints()) }
    return { type = shape:getType() == "polygon" and "polygon" or "polyline", points = points }
end

--- The second result holds what the first points to.
---@param list (driftless.Collider|love.Fixture)[]
---@param pixelsPerMeter number
---@return any, any[]
return function(list, pixelsPerMeter)
    local C = native.library()
    local types = {
        plane = C.DRIFTLESS_COLLIDER_PLANE,
        circle = C.DRIFTLESS_COLLIDER_CIRCLE,
        rectangle = C.DRIFTLESS_COLLIDER_BOX,
        polygon = C.DRIFTLESS_COLLIDER_POLYGON,
        polyline = C.DRIFTLESS_COLLIDER_POLYLINE,
    }
    local outlines, pointArrays = native.new("DriftlessOutline[?]", #list), {}
    for index, given in ipairs(list) do
        local collider = type(given) == "table" and given or colliderOfFixture(given --[[@as love.Fixture]])
        local outline = outlines[index - 1]
        outline.type = types[collider.type]
            or error(("Collider %d has the unknown type %q."):format(index, tostring(collider.type)), 3)
        outline.x0, outline.y0 = (collider.x or 0) / pixelsPerMeter, (collider.y or 0) / pixelsPerMeter
        outline.x1 = collider.normalX or collider.width and outline.x0 + collider.width / pixelsPerMeter or 0
        outline.y1 = collider.normalY or collider.height and outline.y0 + collider.height / pixelsPerMeter or 0
        outline.radius = (collider.radius or 0) / pixelsPerMeter
        if collider.points then
            local points = native.new("double[?]", #collider.points)
            for place, pixels in ipairs(collider.points) do
                points[place - 1] = pixels / pixelsPerMeter
            end
            outline.points, outline.pointCount = points, #collider.points / 2
            pointArrays[#pointArrays + 1] = points
        end
    end
    return outlines, pointArrays
end
