IN_PLACE = """
def learn(weights, steps, rate, discount):
    def q(features):
        return sum(weights.get(name, 0) * value for name, value in features.items())
    for features, reward, options in steps:
        def error():
            return reward + discount * max(map(q, options), default=0) - q(features)
        surprise = error()
        for name, value in features.items():
            weights[name] = weights.get(name, 0) + rate * surprise * value
    return weights
"""

VECTORS = """
def learn(weights, steps, rate, discount):
    names = sorted({"unused", *weights, *(name for step in steps for name in step[0])})
    def vector(sparse):
        return [sparse.get(name, 0) for name in names]
    w = vector(weights)
    for features, reward, options in steps:
        now, *later = [sum(a * b for a, b in zip(w, vector(f))) for f in [features, *options]]
        target = reward + discount * sorted(later)[-1] if later else reward
        w = [a - rate * b * (now - target) for a, b in zip(w, vector(features))]
    return dict(zip(names, w))
"""

RIGHT = [IN_PLACE, VECTORS]
WRONG = {
    "mid-update": (IN_PLACE.replace("* surprise", "* error()"), "still being computed"),
    "stale": (VECTORS.replace("zip(w, vector(f))", "zip(vector(weights), vector(f))"), "starting"),
    "no discount": (IN_PLACE.replace("discount * ", ""), "discount"),
    "from zero": (
        IN_PLACE.replace("map(q, options), default=0", "[0, *map(q, options)]"),
        "from 0",
    ),
    "no feature": (IN_PLACE.replace("surprise * value", "surprise"), "same amount"),
    "sign": (VECTORS.replace("now - target", "target - now"), "wrong sign"),
    "no return": (IN_PLACE.replace("return weights", "pass"), "must be returned"),
}
