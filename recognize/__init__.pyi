from .ears import CROP_SHAPE as CROP_SHAPE
from .ears import Box as Box
from .ears import Side as Side
from .ears import cut_crop as cut_crop
from .ears import prepare_crop as prepare_crop
from .progress import Progress as Progress
from .progress import unwatched as unwatched
from .samples import Role as Role
