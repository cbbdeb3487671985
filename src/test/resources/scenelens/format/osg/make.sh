#!/bin/sh
# Has OpenSceneGraph 3.6 write classes.osg in its other forms. Needs osgconv, and Python with Pillow.
set -eu
cd "$(dirname "$0")"
export OSG_OPTIMIZER=OFF
python3 -c "
from PIL import Image
Image.frombytes('RGB', (2, 2), bytes.fromhex('0000ff ffff00 ff0000 00ff00')).save('corners.png')"
osgconv -O WriteImageHint=IncludeData classes.osg classes.osgt
osgconv -O WriteImageHint=IncludeFile classes.osg classes.osgb
osgconv -O "WriteImageHint=UseExternal Compressor=zlib SchemaData" classes.osg classes-zlib.osgb
osgconv -O "WriteImageHint=IncludeData TargetFileVersion=91 RobustBinaryFormat=false" classes.osg classes-v91.osgb
osgconv -O "WriteImageHint=IncludeData TargetFileVersion=130" classes.osg classes-v130.osgb
