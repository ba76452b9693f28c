"""A pickle names each class's module, so moving one would lose a saved run or model."""

import pickle
from base64 import b64decode

from perceptron import steps, train
from perceptron.datasets import gate

# The run on AND and its first step, as release 0.2.0 pickles them.
STORED = """
gASVlAEAAAAAAACMF3BlcmNlcHRyb24ucmVjb3Jkcy5ydW5zlIwDUnVulJOUKYGUfZQojAR1bml0lIwPcGVyY2Vw
dHJvbi51bml0lIwTTGluZWFyVGhyZXNob2xkVW5pdJSTlCmBlH2UKIwBd5SMEXBlcmNlcHRyb24udmVjdG9ylIwG
VmVjdG9ylJOUKYGUXZQoSv7///9LAksBh5RLAWVijAdhdF96ZXJvlEr/////jAhoYXNfYmlhc5SIdWKMB291dGNv
bWWUjBhwZXJjZXB0cm9uLnJlY29yZHMuc3RlcHOUjAdPdXRjb21llJOUjAljb252ZXJnZWSUhZRSlIwGZXBvY2hz
lEsGjAd1cGRhdGVzlEsKjAhtaXN0YWtlc5RLCowNbWlzY2xhc3NpZmllZJRLAIwGcGVyaW9klE51YmgVjARTdGVw
lJOUKEsAhZQpaAgpgZR9lChoC2gOKYGUXZQoSwBLAEsAh5RLAWViaBJK/////2gTiHViaCNoFYwFVGFsbHmUk5Qo
SwFLAEsATk50lIGUdJSBlIaULg==
"""


def test_a_run_that_a_release_pickled_still_opens():
    assert pickle.loads(b64decode(STORED)) == (train(gate("and")), next(steps(gate("and"))))
