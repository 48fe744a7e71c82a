-- Shows the presets one by one. The pointer is a collider and the target of point parameters.

local driftless = require("driftless")

local pointerRadius = 36
local files = love.filesystem.getDirectoryItems("presets")
local chosen, variant, hits = 1, 0, 0
---@type driftless.Effect?, driftless.Instance?, string?
local effect, instance, problem

--- Plays the effect for a moment, to find a scale and a place at which it fits the window.
---@param shown driftless.Effect
---@return driftless.Options
local function optionsToFit(shown)
    local trial = shown:newInstance({ pixelsPerMeter = 1 })
    local left, top, right, bottom = -0.5, -0.5, 0.5, 0.5
    for _ = 1, 8 do
        trial:update(math.min(shown.duration, 2) / 8)
        local x, y, width, height = trial:getBounds()
        left, top = math.min(left, x), math.min(top, y)
        right, bottom = math.max(right, x + width), math.max(bottom, y + height)
    end
    trial:release()
    local width, height = love.graphics.getDimensions()
    local scale = 0.8 * math.min(width / (right - left), height / (bottom - top))
    return {
        pixelsPerMeter = scale,
        x = (width - (left + right) * scale) / 2,
        y = (height - (top + bottom) * scale) / 2,
        events = { "hit" },
        colliderCapacity = 1,
    }
end

---@param index integer
local function show(index)
    if effect and instance then
        instance:release()
        effect:release()
    end
    chosen, variant, hits = (index - 1) % #files + 1, 0, 0
    effect, problem = driftless.newEffect("presets/" .. files[chosen])
    instance = effect and effect:newInstance(optionsToFit(effect))
end

---@param arguments string[] The first may name a preset.
function love.load(arguments)
    love.graphics.setBackgroundColor(0.05, 0.06, 0.08)
    table.sort(files)
    for index, file in ipairs(files) do
        chosen = file == (arguments[1] or "campfire") .. ".json" and index or chosen
    end
    show(chosen)
end

function love.keypressed(key)
    if key == "right" or key == "left" then
        show(chosen + (key == "right" and 1 or -1))
    elseif key == "v" and effect and instance then
        variant = (variant + 1) % (#effect.variants + 1)
        instance:setVariant(effect.variants[variant])
    elseif key == "escape" then
        love.event.quit()
    end
end

function love.update(dt)
    if not (effect and instance) then
        return
    end
    local x, y = love.mouse.getPosition()
    if love.mouse.isDown(1) then
        instance:moveTo(x, y)
    end
    for _, parameter in ipairs(love.mouse.isDown(2) and effect.parameters or {}) do
        if parameter.type == "point" then
            instance:setParameter(parameter.name, x, y)
        elseif parameter.type == "number" then
            local share = x / love.graphics.getWidth()
            instance:setParameter(parameter.name, parameter.min + (parameter.max - parameter.min) * share)
        end
    end
    instance:setColliders(love.mouse.isDown(1) and {} or { { type = "circle", x = x, y = y, radius = pointerRadius } })
    instance:update(math.min(dt, 0.1))
    for _, event in ipairs(instance:getEvents()) do
        hits = hits + (event.collider and 1 or 0)
    end
    if instance:isFinished() then
        instance:seek(0)
    end
end

function love.draw()
    local status = problem or ""
    if effect and instance then
        love.graphics.setColor(1, 1, 1)
        instance:draw()
        local name = effect.name .. (variant > 0 and ", " .. effect.variants[variant] or "")
        status = ("%s: %d particles, %d hits on the pointer"):format(name, instance:getCount(), hits)
    end
    love.graphics.setColor(0.8, 0.83, 0.9)
    love.graphics.circle("line", love.mouse.getX(), love.mouse.getY(), pointerRadius)
    love.graphics.print(status, 16, 12)
    local keys = "Left, Right: preset     V: variant     Left button: move     Right button: set parameters"
    love.graphics.print(keys, 16, love.graphics.getHeight() - 28)
end
