{{define "group"}}<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{{end}}

{{define "title"}}<p:nvSpPr><p:cNvPr id="2" name="Title"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>{{end}}

{{define "ppt/slideMasters/slideMaster1.xml"}}{{template "declaration"}}<p:sldMaster {{template "namespaces"}}>
<p:cSld><p:bg><p:bgPr><a:solidFill><a:schemeClr val="bg1"/></a:solidFill><a:effectLst/></p:bgPr></p:bg>
<p:spTree>{{template "group"}}
<p:sp>{{template "title"}}
<p:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{{.Width}}" cy="{{.TitleHeight}}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
<p:txBody><a:bodyPr anchor="b"/><a:lstStyle/><a:p><a:r><a:rPr lang="{{.Lang}}"/><a:t>{{html .Title}}</a:t></a:r></a:p></p:txBody></p:sp>
</p:spTree></p:cSld>
<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>
<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>
<p:txStyles>
<p:titleStyle><a:lvl1pPr algn="l"><a:defRPr sz="2000"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mj-lt"/></a:defRPr></a:lvl1pPr></p:titleStyle>
<p:bodyStyle><a:lvl1pPr><a:defRPr sz="1800"/></a:lvl1pPr></p:bodyStyle>
<p:otherStyle><a:lvl1pPr><a:defRPr sz="1800"/></a:lvl1pPr></p:otherStyle>
</p:txStyles>
</p:sldMaster>{{end}}

{{define "ppt/slideMasters/_rels/slideMaster1.xml.rels"}}{{template "declaration"}}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/slideLayout" Target="../slideLayouts/slideLayout1.xml"/>
<Relationship Id="rId2" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/theme" Target="../theme/theme1.xml"/>
</Relationships>{{end}}

{{define "ppt/slideLayouts/slideLayout1.xml"}}{{template "declaration"}}<p:sldLayout {{template "namespaces"}} type="titleOnly" preserve="1">
<p:cSld name="Title Only"><p:spTree>{{template "group"}}
<p:sp>{{template "title"}}<p:spPr/><p:txBody><a:bodyPr/><a:lstStyle/><a:p><a:r><a:rPr lang="{{.Lang}}"/><a:t>{{html .Title}}</a:t></a:r></a:p></p:txBody></p:sp>
</p:spTree></p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sldLayout>{{end}}

{{define "ppt/slideLayouts/_rels/slideLayout1.xml.rels"}}{{template "declaration"}}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/slideMaster" Target="../slideMasters/slideMaster1.xml"/>
</Relationships>{{end}}

{{define "fill"}}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{{end}}

{{define "fonts"}}<a:latin typeface="{{html .SansFamily}}"/><a:ea typeface=""/><a:cs typeface=""/>{{end}}

{{define "ppt/theme/theme1.xml"}}{{template "declaration"}}<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="hanoi"><a:themeElements>
<a:clrScheme name="hanoi">
<a:dk1><a:srgbClr val="{{.Foreground}}"/></a:dk1><a:lt1><a:srgbClr val="{{.Background}}"/></a:lt1>
<a:dk2><a:srgbClr val="5F6B80"/></a:dk2><a:lt2><a:srgbClr val="E9EDF5"/></a:lt2>
<a:accent1><a:srgbClr val="F7D046"/></a:accent1><a:accent2><a:srgbClr val="F08A35"/></a:accent2><a:accent3><a:srgbClr val="CC3A58"/></a:accent3>
<a:accent4><a:srgbClr val="7446B8"/></a:accent4><a:accent5><a:srgbClr val="4C9BEA"/></a:accent5><a:accent6><a:srgbClr val="86E0CF"/></a:accent6>
<a:hlink><a:srgbClr val="4C9BEA"/></a:hlink><a:folHlink><a:srgbClr val="7446B8"/></a:folHlink>
</a:clrScheme>
<a:fontScheme name="hanoi"><a:majorFont>{{template "fonts" .}}</a:majorFont><a:minorFont>{{template "fonts" .}}</a:minorFont></a:fontScheme>
<a:fmtScheme name="hanoi">
<a:fillStyleLst>{{range 3}}{{template "fill"}}{{end}}</a:fillStyleLst>
<a:lnStyleLst>{{range 3}}<a:ln w="12700">{{template "fill"}}</a:ln>{{end}}</a:lnStyleLst>
<a:effectStyleLst>{{range 3}}<a:effectStyle><a:effectLst/></a:effectStyle>{{end}}</a:effectStyleLst>
<a:bgFillStyleLst>{{range 3}}{{template "fill"}}{{end}}</a:bgFillStyleLst>
</a:fmtScheme>
</a:themeElements></a:theme>{{end}}
