-- Draws meshes with the runtime's own shader. All effects share one shader, one mesh and one table.

local module = (...):match("(.*)%.")
local ffi = require("ffi")
local native = require(module .. ".native")

-- The color has a name of its own, so that LÖVE does not correct its gamma before the shader has read it.
local vertexFormat = {
    { "VertexPosition", "float", 2 },
    { "DriftlessUv", "float", 2 },
    { "DriftlessColor", "byte", 4 },
    { "DriftlessData", "float", 3 },
}

local prelude = [[
#pragma language glsl3
precision highp float;
uniform highp sampler2D meshTable;
varying vec2 meshUv;
varying vec4 meshColor;
varying mat4 meshValues;
vec4 driftlessTable(vec2 texel) { return texelFetch(meshTable, ivec2(texel), 0); }
]]

local vertexStage = [[
attribute vec2 DriftlessUv;
attribute vec4 DriftlessColor;
attribute vec3 DriftlessData;
%s
vec4 position(mat4 clipFromLocal, vec4 localPosition) {
    meshUv = DriftlessUv;
    meshColor = DriftlessColor;
    meshValues = driftlessVertex(DriftlessData);
    return clipFromLocal * localPosition;
}
]]

-- LÖVE's multiply takes no account of alpha, so the shader adds what shows through.
local pixelStage = [[
uniform highp sampler2D atlasPage;
uniform bool multipliesScene;
vec4 driftlessAtlas(vec2 texel) { return textureLod(atlasPage, texel / vec2(textureSize(atlasPage, 0)), 0.0); }
%s
vec4 effect(vec4 tint, Image unusedImage, vec2 unusedUv, vec2 unusedPixel) {
    vec4 result = gammaCorrectColor(driftlessFragment(meshUv, dFdx(meshUv), dFdy(meshUv), meshColor, meshValues));
    result *= vec4(tint.rgb * tint.a, tint.a);
    return multipliesScene ? vec4(result.rgb + 1.0 - result.a, 1.0) : result;
}
]]

local painter = {}

---@type love.Shader, love.Mesh, love.ByteData, love.ImageData, love.Image
local shader, mesh, vertexBytes, tableData, tableImage
local vertexRoom, indexCount, tableRows = 0, 0, 0

--- Fails on a graphics card that cannot draw effects.
function painter.prepare()
    if shader then
        return
    end
    local C = native.library()
    local function source(stage, part)
        return prelude .. stage:format(ffi.string(native.get("const char*", C.driftless_shader, part)))
    end
    shader = love.graphics.newShader(
        source(pixelStage, C.DRIFTLESS_SHADER_FRAGMENT_FUNCTIONS),
        source(vertexStage, C.DRIFTLESS_SHADER_VERTEX_FUNCTIONS)
    )
end

---@param atlas any
---@return love.Image[]
function painter.uploadPages(atlas)
    local C = native.library()
    local page, images = native.new("DriftlessAtlasPage"), {}
    for index = 1, native.get("uint32_t", C.driftless_atlas_page_count, atlas) do
        native.check(C.driftless_atlas_page(atlas, index - 1, page))
        local pixels = love.image.newImageData(page.width, page.height)
        ffi.copy(pixels:getFFIPointer(), page.pixels, pixels:getSize())
        images[index] = love.graphics.newImage(pixels, { linear = true, mipmaps = false, dpiscale = 1 })
        images[index]:setFilter("linear", "linear")
        pixels:release()
    end
    return images
end

---@param source any A DriftlessMesh.
local function uploadVertices(source)
    local vertexSize = ffi.sizeof("DriftlessMeshVertex") --[[@as integer]]
    if source.vertexCount > vertexRoom then
        if mesh then
            mesh:release()
            vertexBytes:release()
        end
        vertexRoom, indexCount = 2 * source.vertexCount, 0
        mesh = love.graphics.newMesh(vertexFormat, vertexRoom, "triangles", "stream")
        vertexBytes = love.data.newByteData(vertexRoom * vertexSize)
    end
    if source.indexCount > indexCount then
        indexCount = source.indexCount
        local indices = love.data.newByteData(4 * indexCount)
        ffi.copy(indices:getFFIPointer(), source.indices, indices:getSize())
        mesh:setVertexMap(indices, "uint32")
        indices:release()
    end
    ffi.copy(vertexBytes:getFFIPointer(), source.vertices, source.vertexCount * vertexSize)
    mesh:setVertices(vertexBytes, 1, source.vertexCount)
end

---@param source any A DriftlessMesh.
local function uploadTable(source)
    local width, texelSize = native.library().DRIFTLESS_TABLE_WIDTH, 16
    if source.tableRows > tableRows or not tableImage then
        tableRows = math.max(source.tableRows, 1)
        tableData = love.image.newImageData(width, tableRows, "rgba32f")
        tableImage = love.graphics.newImage(tableData)
        tableImage:setFilter("nearest", "nearest")
        shader:send("meshTable", tableImage)
    end
    ffi.copy(tableData:getFFIPointer(), source.table, source.tableRows * width * texelSize)
    tableImage:replacePixels(tableData, 1)
end

--- How many of the target's pixels one unit of the present coordinates covers.
---@return number
function painter.density()
    local x, y = love.graphics.transformPoint(0, 0)
    -- A long step, since the coordinates are floats and a camera may be far from the origin.
    local step = 1024
    local rightX, rightY = love.graphics.transformPoint(step, 0)
    local downX, downY = love.graphics.transformPoint(0, step)
    local area = math.abs((rightX - x) * (downY - y) - (rightY - y) * (downX - x))
    ---@type any
    local target = love.graphics.getCanvas()
    -- With a depth or stencil canvas, LÖVE gives a list of lists.
    while type(target) == "table" do
        target = target[1]
    end
    local dpi = target and target:getDPIScale() or love.graphics.getDPIScale()
    return math.sqrt(area) / step * dpi
end

---@param source any A DriftlessMesh, in meters.
---@param pages love.Image[]
---@param pixelsPerMeter number
function painter.draw(source, pages, pixelsPerMeter)
    if source.indexCount == 0 then
        return
    end
    local C = native.library()
    uploadVertices(source)
    uploadTable(source)
    love.graphics.push("all")
    love.graphics.setShader(shader)
    love.graphics.setMeshCullMode("none")
    for index = 0, source.batchCount - 1 do
        local batch = source.batches[index]
        local multiplies = batch.blend == C.DRIFTLESS_BLEND_MULTIPLY
        local mode = multiplies and "multiply" or batch.blend == C.DRIFTLESS_BLEND_SCREEN and "screen" or "alpha"
        love.graphics.setBlendMode(mode, "premultiplied")
        shader:send("multipliesScene", multiplies)
        shader:send("atlasPage", pages[batch.page + 1])
        mesh:setDrawRange(batch.firstIndex + 1, batch.indexCount)
        love.graphics.draw(mesh, 0, 0, 0, pixelsPerMeter)
    end
    love.graphics.pop()
end

return painter
