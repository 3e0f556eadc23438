# The umbra command.
