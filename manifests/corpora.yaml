# The core repositories. From git or from the release's wheel, `folder` must hash to `tree`.
requests:
  url: https://github.com/psf/requests
  commit: 0e322af87745eff34caffe4df68456ebc20d9068
  folder: src/requests
  tree: f07354fd754ceaccb1ea0e96a6cc5a6e2451f197
  release: requests==2.32.3
click:
  url: https://github.com/pallets/click
  commit: 874ca2bc1c30d93a4ac6e36a15ed685eafe89097
  folder: src/click
  tree: 867722ee51b9915c66c655cd64df0c0641489698
  release: click==8.1.7
flask:
  url: https://github.com/pallets/flask
  commit: c12a5d874c5a014495eb2db8a73f40037bc813ac
  folder: src/flask
  tree: 555d3c85033ac21f84ede6ff2716a76deec26ee6
  release: flask==3.0.3
rich:
  url: https://github.com/Textualize/rich
  commit: 7f580bdcf07a3b269a0e786b6a3aa9c804f393cf
  folder: rich
  tree: 2641cbe166a44bfeb4b9d674b68d9a7dbdaae438
  release: rich==13.7.1
