function love.conf(settings)
    settings.identity = "driftless-tests"
    settings.modules.audio, settings.modules.sound = false, false
end

-- The usual error screen would wait for a key.
function love.errorhandler(message)
    print(debug.traceback(tostring(message)))
    os.exit(1)
end
