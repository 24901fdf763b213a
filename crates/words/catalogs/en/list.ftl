list-separator = {", "}
